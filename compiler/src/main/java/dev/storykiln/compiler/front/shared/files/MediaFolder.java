package dev.storykiln.compiler.front.shared.files;

import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds files in a story's folder as Windows and macOS would, on any system: either slash parts
 * folders, and case matters only in a tie.
 */
public final class MediaFolder {
  /** By the names that may stand for them: as they are, and folded. */
  private record FileIndex(Map<String, Path> exact, Map<String, Path> folded) {
    void add(String name, Path file) {
      exact.putIfAbsent(name, file);
      folded.putIfAbsent(Spelling.folded(name), file);
    }
  }

  private final Path root;
  private final List<String> extensions;
  private final Map<Path, FileIndex> files = new HashMap<>();
  private final Map<Path, FileIndex> folders = new HashMap<>();

  /** A name without its extension tries these in order. */
  public MediaFolder(Path root, List<String> extensions) {
    this.root = root;
    this.extensions = extensions;
  }

  public static List<String> steps(String path) {
    return List.of(path.split("[/\\\\]", -1));
  }

  /** Null if there is none, or if it lies outside the story's folder. */
  public @Nullable Path folder(Path base, List<String> steps) throws IOException {
    Path folder = base;
    for (String step : steps) {
      if (step.equals("..")) {
        folder = folder.equals(root) ? null : folder.getParent();
      } else if (!step.equals(".") && !step.isEmpty()) {
        read(folder);
        folder = find(folders.get(folder), step, true);
      }
      if (folder == null) {
        return null;
      }
    }
    return folder;
  }

  public @Nullable Path file(Path folder, String name, boolean anyCase) throws IOException {
    read(folder);
    Path file = find(files.get(folder), name, anyCase);
    // A link must not carry a file from elsewhere into the jar.
    return file != null && file.toRealPath().startsWith(root.toRealPath()) ? file : null;
  }

  public Set<String> names(Path folder) throws IOException {
    read(folder);
    FileIndex index = files.get(folder);
    return index == null ? Set.of() : index.exact().keySet();
  }

  private static @Nullable Path find(@Nullable FileIndex index, String name, boolean anyCase) {
    if (index == null) {
      return null;
    }
    Path exact = index.exact().get(Spelling.composed(name));
    return exact != null || !anyCase ? exact : index.folded().get(Spelling.folded(name));
  }

  private void read(Path folder) throws IOException {
    if (files.containsKey(folder)) {
      return;
    }
    List<Path> children = new ArrayList<>();
    try (Stream<Path> all = Files.list(folder)) {
      all.sorted(Comparator.comparingInt(this::rank).thenComparing(Comparator.naturalOrder()))
          .forEach(children::add);
    }
    FileIndex media = new FileIndex(new LinkedHashMap<>(), new HashMap<>());
    FileIndex inner = new FileIndex(new LinkedHashMap<>(), new HashMap<>());
    for (Path child : children) {
      if (Files.isDirectory(child)) {
        inner.add(FileNames.of(child), child);
      } else if (rank(child) >= 0 && Files.isRegularFile(child)) {
        media.add(FileNames.baseName(child), child);
        media.add(FileNames.of(child), child);
        media.exact().put(FileNames.of(child), child);
      }
    }
    files.put(folder, media);
    folders.put(folder, inner);
  }

  private int rank(Path file) {
    return extensions.indexOf(FileNames.extension(file));
  }
}
