package dev.storykiln.tools.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  /** Writes half a file, says so, and waits to be killed. */
  public static void main(String[] file) throws IOException {
    AtomicFile.write(
        Path.of(file[0]),
        out -> {
          out.write(1);
          System.out.println();
          System.in.read();
        });
  }

  private Process startWriting(Path file) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process writer =
        new ProcessBuilder(java, "-cp", classPath, getClass().getName(), file.toString()).start();
    assertThat(writer.getInputStream().read()).isNotNegative();
    return writer;
  }

  @Test
  void aKilledWritersDraftGoesWithTheNextWriteButALiveOnesStays() throws Exception {
    Path file = folder.resolve("a");
    Process writer = startWriting(file);
    try {
      AtomicFile.write(file, new byte[0]);
      assertThat(folder.toFile().list()).hasSize(2);
    } finally {
      writer.toHandle().destroyForcibly();
      writer.waitFor();
    }
    AtomicFile.write(folder.resolve("b"), new byte[0]);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void anInterruptedWriterLeavesNothing() throws Exception {
    Process writer = startWriting(folder.resolve("a"));
    // Process.destroy would also close its input, and so let it finish.
    writer.toHandle().destroy();
    writer.waitFor();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFailedWriteLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    AtomicFile.Streamed failing =
        out -> {
          out.write(1);
          throw new IOException("full");
        };
    assertThatIOException().isThrownBy(() -> AtomicFile.write(file, failing));
    assertThat(folder.toFile().list()).containsExactly("a");
    assertThat(file).hasContent("old");
  }
}
