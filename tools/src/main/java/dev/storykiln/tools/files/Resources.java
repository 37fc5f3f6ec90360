package dev.storykiln.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The text files packed with the tools. */
public final class Resources {
  private Resources() {}

  public static String version() {
    return text("version.txt").strip();
  }

  public static String text(String name) {
    try (InputStream content = Resources.class.getResourceAsStream(name)) {
      return new String(content.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
