package dev.storykiln.compiler.front.shared.files;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the files of one kind that go with stories and are named after them. */
public final class Companions {
  private final List<String> extensions;
  private final Diagnostics diagnostics;
  private final Map<Path, List<Path>> listings = new HashMap<>();
  private final Map<Path, List<Path>> found = new HashMap<>();

  public Companions(List<String> extensions, Diagnostics diagnostics) {
    this.extensions = extensions;
    this.diagnostics = diagnostics;
  }

  /** A story's id, without what a file's name cannot hold or would be hidden by. */
  public static String stem(String id) {
    return Spelling.composed(id).replaceAll("^\\.|[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
  }

  /** The story's own folder, or the one that holds its file. */
  public static Path home(StoryIr story) {
    Path origin = story.about().origin();
    return Files.isDirectory(origin) ? origin.normalize() : parent(origin);
  }

  /** The same for every way to spell a path. */
  public static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException gone) {
      return file.toAbsolutePath().normalize();
    }
  }

  public static Path parent(Path path) {
    return path.resolve("..").normalize();
  }

  /** Those in the story's home, and beside that if it is named after the story. */
  public List<Path> near(StoryIr story) {
    Path home = home(story);
    List<Path> files = new ArrayList<>(in(home));
    if (FileNames.of(home).equals(story.id())) {
      files.addAll(in(parent(home)));
    }
    return files;
  }

  /** Those at any depth in the sources that are folders. */
  public List<Path> under(List<Path> sources) {
    List<Path> files = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    Deque<Path> waiting = new ArrayDeque<>(sources);
    while (!waiting.isEmpty()) {
      Path next = waiting.remove();
      if (Files.isDirectory(next) && seen.add(identity(next))) {
        files.addAll(in(next));
        waiting.addAll(children(next));
      }
    }
    return files;
  }

  /** Those directly in a folder. */
  public List<Path> in(Path folder) {
    List<Path> files = found.get(folder);
    if (files == null) {
      files = new ArrayList<>();
      for (Path child : children(folder)) {
        if (extensions.contains(FileNames.extension(child)) && !Files.isDirectory(child)) {
          files.add(child);
        }
      }
      found.put(folder, files);
    }
    return files;
  }

  private List<Path> children(Path folder) {
    List<Path> children = listings.get(folder);
    if (children == null) {
      try {
        children = StrayFiles.listOthers(folder);
      } catch (IOException e) {
        String path = folder.toString();
        diagnostics.warning(Span.ofFile(path), Diagnostic.unreadable(path, e).message());
        children = List.of();
      }
      listings.put(folder, children);
    }
    return children;
  }
}
