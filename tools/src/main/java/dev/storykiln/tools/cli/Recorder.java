package dev.storykiln.tools.cli;

import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.walkthrough.Recording;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.tools.files.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Makes the moves of a game, and keeps them as a walkthrough if {@code --record} names a file. */
final class Recorder {
  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Write the game down as a walkthrough, in a new file such as ID.NAME.walk.")
  private @Nullable Path file;

  private @Nullable Recording recording;

  /** Takes the seed and the moves that the game has just been started with. */
  void begin(Playthrough play, long seed, List<String> opening) {
    if (file != null) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw CommandException.call(file + " exists already; record to a new file");
      }
      recording = new Recording(play, seed, opening);
      flush();
    }
  }

  /** Refuses a jump in the game that a walkthrough has no step for. */
  void forbid(String jump) {
    if (file != null) {
      throw CommandException.call(jump + " cannot be used with --record");
    }
  }

  /** As {@link Moves#make}. */
  boolean make(Playthrough play, String move) {
    return recording == null ? Moves.make(play, move) : recording.make(move);
  }

  void restart(Playthrough play) {
    if (recording == null) {
      play.restart();
    } else {
      recording.restart();
    }
  }

  /** Call it before waiting for input, since the game may then be interrupted. */
  void flush() {
    if (file != null && recording != null) {
      try {
        AtomicFile.write(file, recording.text().getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw CommandException.cannotWrite(file, e);
      }
    }
  }
}
