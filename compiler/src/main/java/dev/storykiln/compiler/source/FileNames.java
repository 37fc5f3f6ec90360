package dev.storykiln.compiler.source;

import java.nio.file.Path;
import java.util.Locale;

/** The parts of a file's name. */
public final class FileNames {
  private FileNames() {}

  /** Composed, since some file systems store accents apart from their letters. */
  public static String of(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null ? "" : Spelling.composed(name.toString());
  }

  /** The name without its extension, which is the id of a story that has no other. */
  public static String baseName(Path path) {
    String name = of(path);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  public static String extension(Path path) {
    return extension(of(path));
  }

  /** In lower case, without the dot; empty if there is none. */
  public static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
