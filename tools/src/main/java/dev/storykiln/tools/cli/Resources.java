package dev.storykiln.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The text files packed beside the commands. */
final class Resources {
  private Resources() {}

  static String version() {
    return text("version.txt").strip();
  }

  static String text(String name) {
    try (InputStream content = Resources.class.getResourceAsStream(name)) {
      return new String(content.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
