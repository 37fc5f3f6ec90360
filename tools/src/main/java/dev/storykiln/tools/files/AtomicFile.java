package dev.storykiln.tools.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file whole or not at all, and keeps its permissions. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Makes the folders that lead to the file, and writes through a link rather than over it. */
  public static void write(Path file, byte[] content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    // Not Files.createTempFile, whose files only their owner may read.
    Path draft = target.resolveSibling(".storykiln" + ThreadLocalRandom.current().nextLong());
    Files.createDirectories(Objects.requireNonNull(draft.getParent()));
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(false);
      }
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
