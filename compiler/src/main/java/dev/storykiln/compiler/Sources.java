package dev.storykiln.compiler;

import dev.storykiln.compiler.front.FrontEnd;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.files.StrayFiles;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds the stories in the files and folders that a user names. */
final class Sources {
  private final Reading reading;
  private final Map<FrontEnd, List<Path>> claimed = new LinkedHashMap<>();

  /** Real paths, so that neither a repeated argument nor a loop of links reads anything twice. */
  private final Set<Path> seen = new HashSet<>();

  private Sources(Reading reading) {
    this.reading = reading;
  }

  static void read(List<Path> sources, Reading reading) {
    Sources finder = new Sources(reading);
    for (Path source : sources) {
      boolean standsForFolder = Formats.standsForFolder(source) && Files.isRegularFile(source);
      finder.visit(
          standsForFolder ? Objects.requireNonNullElse(source.getParent(), Path.of(".")) : source,
          true);
    }
    finder.claimed.forEach((frontEnd, paths) -> frontEnd.read(paths, reading));
  }

  private void visit(Path path, boolean named) {
    boolean isFolder = Files.isDirectory(path);
    Optional<FrontEnd> owner = isFolder ? Optional.empty() : Formats.ofFile(path);
    if (!named && !isFolder && owner.isEmpty()) {
      return;
    }
    try {
      if (!seen.add(path.toRealPath())) {
        return;
      }
      if (isFolder) {
        search(path);
      } else {
        owner.ifPresentOrElse(frontEnd -> claim(frontEnd, path), () -> refuse(path));
      }
    } catch (IOException e) {
      reading.diagnostics().add(Diagnostic.unreadable(path.toString(), e));
    }
  }

  private void search(Path folder) throws IOException {
    List<Path> children = StrayFiles.listOthers(folder);
    Formats.ofFolder(children)
        .ifPresentOrElse(
            frontEnd -> claim(frontEnd, folder),
            () -> children.forEach(child -> visit(child, false)));
  }

  private void claim(FrontEnd frontEnd, Path path) {
    claimed.computeIfAbsent(frontEnd, key -> new ArrayList<>()).add(path);
  }

  private void refuse(Path file) {
    List<String> known = Formats.extensions();
    String most = String.join(", .", known.subList(0, known.size() - 1));
    reading
        .diagnostics()
        .add(
            Diagnostic.error(Span.ofFile(file.toString()), "this is not a story file")
                .withHelp("stories end in ." + most + " or ." + known.get(known.size() - 1))
                .withCode(Diagnostic.NOT_A_STORY));
  }
}
