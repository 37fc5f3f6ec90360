package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds included files. As in ink, a path starts at the main file's folder, whichever file it
 * stands in. Case and backslashes count for nothing, so a project from Windows builds anywhere.
 */
final class IncludePaths {
  private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?[/\\\\].*");

  private final FileTree tree;
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

  IncludePaths(FileTree tree) {
    this.tree = tree;
  }

  /** Raises a {@link SyntaxError} if there is no such file. */
  Path find(Path main, Snippet written, Diagnostics diagnostics) {
    if (ABSOLUTE.matcher(written.text()).matches()) {
      throw new SyntaxError(
          written.span(), "an included path must start at the main file's folder");
    }
    Path path = Companions.parent(main);
    for (String step : written.text().split("[/\\\\]+", -1)) {
      if (step.equals("..")) {
        path = Companions.parent(path);
      } else if (!step.equals(".")) {
        path = child(path, step, written, diagnostics);
      }
    }
    if (!InkFrontEnd.isSource(FileNames.of(tree.identity(path)))) {
      throw new SyntaxError(written.span(), "only .ink files can be included");
    }
    return path;
  }

  private Path child(Path folder, String name, Snippet written, Diagnostics diagnostics) {
    Map<String, List<Path>> listing = listings.computeIfAbsent(folder, this::list);
    List<Path> matches = listing.getOrDefault(Spelling.caseless(name), List.of());
    for (Path match : matches) {
      if (matches.size() == 1 || FileNames.of(match).equals(name)) {
        return match;
      }
    }
    if (!matches.isEmpty()) {
      throw new SyntaxError(
          written.span(), "several files differ from " + Diagnostic.quote(name) + " only by case");
    }
    String help =
        listing.containsKey(Spelling.caseless(name) + ".ink")
            ? "did you mean " + Diagnostic.quote(name + ".ink") + "?"
            : diagnostics.suggest(name, listing.keySet());
    throw new SyntaxError(
        Diagnostic.error(written.span(), "cannot find " + Diagnostic.quote(written.text()))
            .withHelp(help.isEmpty() ? "the path starts at the main file's folder" : help));
  }

  private Map<String, List<Path>> list(Path folder) {
    Map<String, List<Path>> listing = new LinkedHashMap<>();
    for (Path child : tree.children(folder)) {
      listing
          .computeIfAbsent(Spelling.caseless(FileNames.of(child)), key -> new ArrayList<>())
          .add(child);
    }
    return listing;
  }
}
