package dev.storykiln.tools.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hidden files in which a write is prepared. Each is named after the process that owns it. */
final class DraftFiles {
  private static final Pattern NAME =
      Pattern.compile("\\.storykiln-(\\d{1,18})-\\p{XDigit}+\\.tmp");

  private DraftFiles() {}

  /** Not by {@code Files.createTempFile}, whose files only their owner may read. */
  static Path name(Path folder) {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft =
        folder.resolve(".storykiln-" + ProcessHandle.current().pid() + "-" + unique + ".tmp");
    // Ctrl+C runs no finally block.
    draft.toFile().deleteOnExit();
    return draft;
  }

  /** Clears up after processes that were killed outright, as far as it is allowed to. */
  static void deleteAbandoned(Path folder) {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      Matcher draft = NAME.matcher(name);
      if (draft.matches() && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
        new File(folder.toFile(), name).delete();
      }
    }
  }
}
