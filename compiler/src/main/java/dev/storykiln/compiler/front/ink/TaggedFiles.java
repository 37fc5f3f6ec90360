package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.front.ink.resolve.PartWalker;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.front.shared.files.StrayFiles;
import dev.storykiln.compiler.front.shared.lower.Pictures;
import dev.storykiln.compiler.front.shared.lower.Sounds;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Packs the pictures and sounds that the tags of Inky's web template name, and the sounds in the
 * folders for them. A path starts at the main file's folder and stays within it. A name that is no
 * file may be an id for the game.
 */
final class TaggedFiles extends PartWalker {
  private static final Pattern TAG =
      Pattern.compile("\\s*(?:IMAGE|BACKGROUND|AUDIO|AUDIOLOOP)\\s*:(.*)", Pattern.DOTALL);

  /** Stands for a part of a name that is only known in play. */
  private static final String ANY = "\0";

  private final FileTree tree;
  private final Path home;
  private final StoryBuilder story;
  private final Diagnostics diagnostics;
  private final Map<Path, List<String>> names = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final Map<Path, NavigableMap<String, Path>> listings = new HashMap<>();

  private TaggedFiles(FileTree tree, Path main, StoryBuilder story, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.tree = tree;
    this.home = Companions.parent(main);
    this.story = story;
  }

  static void pack(
      Manuscript manuscript,
      FileTree tree,
      Path main,
      StoryBuilder story,
      Diagnostics diagnostics) {
    TaggedFiles files = new TaggedFiles(tree, main, story, diagnostics);
    for (Path child : tree.children(files.home)) {
      if (Sounds.isAskedForBy(FileNames.of(child))) {
        files.addSounds(child, FileNames.of(child));
      }
    }
    files.visit(manuscript.top());
    for (Manuscript.Knot knot : manuscript.knots()) {
      files.visit(knot.body());
      knot.stitches().forEach(stitch -> files.visit(stitch.body()));
    }
  }

  private void addSounds(Path at, String name) {
    if (Sounds.isSound(name)) {
      tree.content(at, home).ifPresent(content -> story.addAsset(new Asset(name, content)));
    } else if (!Files.isSymbolicLink(at)) {
      for (Path child : tree.children(at)) {
        if (!StrayFiles.isStray(FileNames.of(child))) {
          addSounds(child, name + "/" + FileNames.of(child));
        }
      }
    }
  }

  private void visit(List<Part> parts) {
    parts.forEach(part -> part.accept(this));
  }

  static boolean isMedia(String name) {
    String extension = Spelling.caseless(name.substring(name.lastIndexOf('.') + 1));
    return Pictures.EXTENSIONS.contains(extension) || Sounds.EXTENSIONS.contains(extension);
  }

  @Override
  public void tag(Part.Tag tag) {
    StringBuilder text = new StringBuilder();
    for (Part piece : tag.pieces()) {
      text.append(piece instanceof Part.Prose prose ? prose.text() : ANY);
    }
    Matcher named = TAG.matcher(text);
    if (named.matches() && seen.add(named.group(1))) {
      search(
          home,
          "",
          List.of(Spelling.caseless(named.group(1).strip()).split("[/\\\\]+")),
          tag.span());
    } else if (!named.matches() && text.indexOf(ANY) < 0) {
      story.assetNames().checkTag(new Snippet(text.toString(), tag.span()));
    }
  }

  private void search(Path at, String name, List<String> steps, Span tag) {
    if (steps.isEmpty()) {
      if (isMedia(name)) {
        tree.content(at, home).ifPresent(content -> story.addAsset(new Asset(name, content)));
      }
      return;
    }
    String step = steps.get(0);
    List<String> rest = steps.subList(1, steps.size());
    if (step.equals(".")) {
      search(at, name, rest, tag);
      return;
    }
    int any = step.indexOf(ANY);
    String start = any < 0 ? step : step.substring(0, any);
    String end = step.substring(step.lastIndexOf(ANY) + 1);
    // A key is a folded name, a slash, and the name as it is spelled.
    String from = any < 0 ? start + "/" : start;
    Map<String, Path> found = listing(at).subMap(from, from + "\uFFFF");
    if (found.isEmpty() && any < 0) {
      warnOfSlip(at, step, tag);
    }
    for (Map.Entry<String, Path> each : found.entrySet()) {
      if (each.getKey().contains(end + "/")) {
        String spelled = FileNames.of(each.getValue());
        search(each.getValue(), name.isEmpty() ? spelled : name + "/" + spelled, rest, tag);
      }
    }
  }

  private void warnOfSlip(Path folder, String name, Span tag) {
    List<String> known =
        names.computeIfAbsent(
            folder,
            key ->
                listing(key).values().stream()
                    .map(file -> Spelling.caseless(FileNames.of(file)))
                    .toList());
    String help = diagnostics.suggestForSlip(name, known);
    if (!help.isEmpty()) {
      diagnostics.add(
          Diagnostic.warning(tag, "there is no file or folder " + Diagnostic.quote(name))
              .withHelp(help));
    }
  }

  private NavigableMap<String, Path> listing(Path folder) {
    return listings.computeIfAbsent(
        folder,
        key -> {
          NavigableMap<String, Path> listing = new TreeMap<>();
          for (Path child : tree.children(folder)) {
            listing.put(Spelling.caseless(FileNames.of(child)) + "/" + FileNames.of(child), child);
          }
          return listing;
        });
  }
}
