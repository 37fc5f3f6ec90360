package dev.storykiln.runtime;

import dev.storykiln.runtime.SaveException.Reason;
import dev.storykiln.runtime.table.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads what stands alike in every format, and hands the rest to that format's reader. */
final class SaveOpener {
  private SaveOpener() {}

  static Game open(
      LoadedStory loaded, byte[] save, @Nullable Setup setup, @Nullable Consumer<SaveNote> report) {
    int end = save.length - Integer.BYTES;
    ByteReader in = new ByteReader(save, 0, end);
    List<SaveNote> notes = new ArrayList<>();
    Game game = loaded.unstarted(0);
    game.memory().isRestoring = true;
    if (setup != null) {
      setup.preset(game);
      long[] start = loaded.tables.header.startingWords();
      System.arraycopy(start, 0, game.memory().words, 0, start.length);
    }
    Runnable goOn;
    try {
      ByteReader.require(in.number() == 'S' && in.number() == 'K');
      ByteReader.require(fixed(save, end) == SaveWriter.checksum(save, end));
      long version = version(in);
      String id = in.text();
      if (!id.equals(loaded.story.id())) {
        throw new SaveException(
            Reason.OTHER_STORY, "the save belongs to the story " + id + ", not " + loaded.story);
      }
      long fingerprint = in.number();
      game.memory().dice.state = in.number();
      game.setLanguageTag(in.text());
      goOn =
          version == 1
              ? new Format1Reader(game, save, in, notes)
              : new SaveReader(game, save, in.at, fingerprint, notes);
    } catch (IllegalArgumentException e) {
      throw new SaveException(Reason.DAMAGED, String.valueOf(ByteReader.damaged().getMessage()));
    }
    // Only now can the game's own code run, whose exceptions must come out as they are.
    if (setup != null) {
      setup.connect(game);
    }
    try {
      goOn.run();
    } catch (SaveException e) {
      throw e;
    } catch (StoryException e) {
      throw new SaveException(Reason.NO_SAFE_PLACE, "the saved game fails at " + e.getMessage());
    }
    game.memory().isRestoring = false;
    if (game.memory().lineByLine || !game.memory().conversations().isEmpty()) {
      game.updateHooks();
    }
    for (int i = 0; report != null && i < notes.size(); i++) {
      report.accept(notes.get(i));
    }
    return game;
  }

  private static long version(ByteReader in) {
    long version = in.number();
    ByteReader.require(version > 0);
    if (version > SaveWriter.VERSION) {
      throw new SaveException(
          Reason.LATER_FORMAT,
          "the save has format "
              + version
              + ", but this runtime reads up to "
              + SaveWriter.VERSION);
    }
    return version;
  }

  /** Four bytes, most significant first. */
  static int fixed(byte[] save, int at) {
    int number = 0;
    for (int i = at; i < at + Integer.BYTES; i++) {
      number = number << Byte.SIZE | (save[i] & 0xff);
    }
    return number;
  }
}
