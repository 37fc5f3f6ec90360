package dev.storykiln.tools.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** The player's own page, scripts, styles and labels. */
public final class PlayerFiles {
  private PlayerFiles() {}

  /** One that is known to be there. */
  public static String text(String name) throws IOException {
    return new String(read(name).orElseThrow(), UTF_8);
  }

  public static Optional<byte[]> read(String name) throws IOException {
    try (InputStream content =
        name.matches("[a-z-]+(\\.[a-z]+){1,2}")
            ? PlayerFiles.class.getResourceAsStream(name)
            : null) {
      return content == null ? Optional.empty() : Optional.of(content.readAllBytes());
    }
  }
}
