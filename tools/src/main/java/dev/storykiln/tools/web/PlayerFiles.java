package dev.storykiln.tools.web;

import dev.storykiln.tools.files.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** The player's own page, scripts, styles and labels. */
public final class PlayerFiles {
  private PlayerFiles() {}

  /** One that is known to be there. */
  public static String text(String name) {
    return Resources.text("/dev/storykiln/tools/web/" + name);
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
