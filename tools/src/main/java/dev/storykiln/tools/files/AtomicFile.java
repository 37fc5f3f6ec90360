package dev.storykiln.tools.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/** Replaces a file whole or not at all, and keeps its permissions. */
public final class AtomicFile {
  private static final int BUFFER_BYTES = 1 << 16;

  private AtomicFile() {}

  /** What is too large to hold in memory. It may close the stream. */
  public interface Streamed {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content));
  }

  /** Fails as a write would, and leaves the file as it is. */
  public static void probe(Path file) throws IOException {
    Path target = target(file);
    Path folder = Objects.requireNonNullElse(target.getParent(), target);
    Files.createDirectories(folder);
    Files.delete(Files.createFile(DraftFiles.name(folder)));
  }

  private static Path target(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
  }

  /** Makes the folders that lead to the file, and writes through a link rather than over it. */
  public static void write(Path file, Streamed content) throws IOException {
    Path target = target(file);
    Path folder = Objects.requireNonNullElse(target.getParent(), target);
    Files.createDirectories(folder);
    DraftFiles.deleteAbandoned(folder);
    Path draft = DraftFiles.name(folder);
    try {
      try (OutputStream out =
          new BufferedOutputStream(
              Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW), BUFFER_BYTES)) {
        content.writeTo(out);
      }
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
