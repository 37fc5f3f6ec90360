package dev.storykiln.compiler.front;

import dev.storykiln.compiler.source.FileNames;
import java.nio.file.Path;
import java.util.List;

/** One way to read stories from files. */
public interface FrontEnd {
  /** Those that users are told of, in lower case and without the dot. */
  List<String> extensions();

  /** Whether a file is for it. The front ends are asked in order, and may look inside. */
  default boolean claims(Path file) {
    return extensions().contains(FileNames.extension(file));
  }

  /** Whether a folder with these files and folders in it is one story. */
  default boolean claimsFolder(List<Path> children) {
    return false;
  }

  /** Whether naming a file means its whole folder. */
  default boolean standsForFolder(Path file) {
    return false;
  }

  /** The further files that a file has it read. */
  default List<Path> includes(Path file) {
    return List.of();
  }

  /** Takes all that it has claimed in one run, since one file may be part of another's story. */
  void read(List<Path> claimed, Reading reading);
}
