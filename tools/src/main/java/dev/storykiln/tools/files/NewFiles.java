package dev.storykiln.tools.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Writes files that are of use only together, and can take them back. */
public final class NewFiles {
  /** The newest first, so that a folder comes after what is in it. */
  private final Deque<Path> made = new ArrayDeque<>();

  /** Makes the folders that lead to the file too. */
  public void write(Path file, byte[] content) throws IOException {
    noteIfNew(file.toAbsolutePath());
    AtomicFile.write(file, content);
  }

  private void noteIfNew(Path path) {
    Path parent = path.getParent();
    if (parent != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      noteIfNew(parent);
      made.push(path);
    }
  }

  /** Deletes each file and folder that was not there before, as far as it can. */
  public void takeBack() {
    made.forEach(path -> path.toFile().delete());
  }
}
