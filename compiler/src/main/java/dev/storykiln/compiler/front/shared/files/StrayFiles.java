package dev.storykiln.compiler.front.shared.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Knows the files that operating systems and editors leave among an author's own. */
public final class StrayFiles {
  private static final List<String> NAMES =
      List.of("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r");

  private StrayFiles() {}

  /** Takes the name of one file or folder, without a path. */
  public static boolean isStray(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.startsWith(".")
        || lower.endsWith("~")
        || lower.endsWith(".schema.json")
        || NAMES.contains(lower);
  }

  /** A folder's files and folders in order of name, without the stray ones. */
  public static List<Path> listOthers(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !isStray(String.valueOf(child.getFileName())))
          .sorted()
          .toList();
    }
  }
}
