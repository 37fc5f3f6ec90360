package dev.storykiln.compiler.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares output with a file. After {@code -Dsnapshots=update}, read the diff with care. */
public final class Snapshots {
  private Snapshots() {}

  public static void assertMatches(Path file, String actual) throws IOException {
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(file, actual);
    }
    assertThat(actual).as(file.toString()).isEqualTo(Files.readString(file));
  }
}
