package dev.storykiln.runtime;

import dev.storykiln.runtime.SaveException.Reason;
import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.spi.Step;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save. If its story is unchanged, its numbers are taken as they are; otherwise a {@link
 * Migration} finds what each stands for now. Nothing is allocated for a count or length that the
 * save's own bytes do not bear out.
 */
final class SaveReader {
  static final int GONE = -1;

  private final Book book;
  private final Anchors anchors;
  private final byte[] save;
  private final int end;
  private final List<SaveNote> notes = new ArrayList<>();
  private int at = 2;
  private int firstProperty;
  private long inflatedBytesLeft;
  private @Nullable Migration migration;

  SaveReader(Book book, byte[] save) {
    this.book = book;
    this.anchors = book.anchors();
    this.save = save;
    this.end = save.length - SaveWriter.CHECKSUM_BYTES;
    this.inflatedBytesLeft = 256L * save.length + (1 << 20);
  }

  static SaveException damaged() {
    return new SaveException(Reason.DAMAGED, "the save is damaged, or is not a Storykiln save");
  }

  Game restore(@Nullable Consumer<SaveNote> report) {
    checkHeading();
    boolean edited = number() != anchors.fingerprint;
    Game game = new Game(book, number());
    String locale = text();
    if (!locale.isEmpty()) {
      game.setLocale(Locale.forLanguageTag(locale));
    }
    Set<Integer> pastRenames = new HashSet<>();
    for (int count = below(end); count > 0; count--) {
      pastRenames.add((int) number());
    }
    migration = edited ? new Migration(book, pastRenames, notes) : null;
    state(game.words);
    clampHealth(game.words);
    game.callDepth = below((end - at) / 2);
    game.calls = new int[game.callDepth];
    for (int i = 0; i < game.callDepth; i++) {
      game.calls[i] = entry(Anchor.CALL);
    }
    place(game);
    for (int i = 0; report != null && i < notes.size(); i++) {
      report.accept(notes.get(i));
    }
    return game;
  }

  /** The magic, the version and the checksum stand where they do in every format. */
  private void checkHeading() {
    ByteBuffer whole = ByteBuffer.wrap(save);
    if (end <= at
        || whole.getShort(0) != SaveWriter.MAGIC
        || whole.getInt(end) != SaveWriter.checksum(save)) {
      throw damaged();
    }
    long version = number();
    if (version != SaveWriter.VERSION) {
      throw version < 1
          ? damaged()
          : new SaveException(
              Reason.LATER_FORMAT,
              "the save has format "
                  + version
                  + ", but this runtime reads up to "
                  + SaveWriter.VERSION);
    }
    String id = text();
    if (!id.equals(book.story.id())) {
      throw new SaveException(
          Reason.OTHER_STORY, "the save belongs to the story " + id + ", not " + book.story.id());
    }
  }

  private void state(long[] words) {
    int firstVariable = below(Integer.MAX_VALUE);
    firstProperty = below(Integer.MAX_VALUE);
    for (int count; (count = below(Anchor.GROUP_WORDS + 1)) > 0; ) {
      int first = below(migration == null ? words.length - count + 1 : 1 << 24);
      int length = skipBlob();
      String names = migration == null ? "" : inflate(length);
      long[] values = new long[count];
      for (int i = 0; i < count; i++) {
        values[i] = value(first + i);
      }
      if (migration == null) {
        System.arraycopy(values, 0, words, first, count);
      } else {
        migration.addGroup(names, first, firstVariable, values);
      }
    }
    if (migration != null) {
      migration.carryState(words);
    } else if (firstProperty != anchors.firstProperty || (words[0] & 1) != 0) {
      throw damaged();
    }
  }

  /** An edit can lower the maximum and leave all numbers their meaning. */
  private void clampHealth(long[] words) {
    long[] health = anchors.startsClear ? null : book.symbols().health;
    if (health != null && health.length > 0) {
      long saved = words[(int) health[0]];
      words[(int) health[0]] = Math.max(0, Math.min(saved, health[1]));
      if (saved != words[(int) health[0]]) {
        notes.add(new SaveNote(SaveNote.Kind.MOVED, "health " + saved + " is out of range now"));
      }
    }
  }

  private void place(Game game) {
    Step step = game.begin();
    for (int count = below(end); count > 0; count--) {
      line(step);
    }
    boolean ended = number() == 0;
    if (migration != null) {
      migration.ended = ended;
    }
    int menu = entry(Anchor.MENU);
    if (at != end) {
      throw damaged();
    }
    try {
      if (menu != GONE) {
        game.run(step, menu);
      }
      if (menu == GONE || (game.ended() && !ended)) {
        // An edit to a condition alone leaves every number its meaning, so there may be none yet.
        Migration finder = migration != null ? migration : new Migration(book, Set.of(), notes);
        game.run(game.begin(), finder.label(menu));
      }
    } catch (SaveException e) {
      throw e;
    } catch (StoryException e) {
      throw new SaveException(Reason.NO_SAFE_PLACE, "the saved game fails at " + e.getMessage());
    }
  }

  private void line(Step step) {
    int entry = entry(Anchor.LINE);
    int[] captures = entry == GONE ? new int[0] : book.entry(entry).captures;
    long[] values = new long[captures.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = step.words[captures[i]];
    }
    for (int count = below(end); count > 0; count--) {
      int word = below(Integer.MAX_VALUE);
      long value = value(word);
      int now = migration == null ? word : migration.word(word);
      int index = Arrays.binarySearch(captures, now);
      boolean staged = word >= firstProperty;
      if (index >= 0 && staged == (now >= anchors.firstProperty) && (!staged || value != GONE)) {
        values[index] = value;
      }
    }
    if (entry != GONE) {
      step.say(entry);
      for (long value : values) {
        step.capture(value);
      }
    }
  }

  private long value(int word) {
    return word < firstProperty ? number() : entry(Anchor.VALUE);
  }

  private int entry(String kind) {
    if (migration != null) {
      number();
      return migration.entry(kind, text());
    }
    int entry = below(anchors.entryCount);
    skipBlob();
    if (!anchors.entry(entry).startsWith(kind)) {
      throw damaged();
    }
    return entry;
  }

  private String inflate(int length) {
    try (InputStream names =
        new InflaterInputStream(new ByteArrayInputStream(save, at - length, length))) {
      byte[] bytes = names.readNBytes((int) Math.min(inflatedBytesLeft, 1 << 30));
      inflatedBytesLeft -= bytes.length;
      if (inflatedBytesLeft > 0) {
        return new String(bytes, StandardCharsets.UTF_8);
      }
    } catch (IOException e) {
      throw damaged();
    }
    throw damaged();
  }

  private String text() {
    int length = skipBlob();
    return new String(save, at - length, length, StandardCharsets.UTF_8);
  }

  private int skipBlob() {
    int length = below(end);
    if (length > end - at) {
      throw damaged();
    }
    at += length;
    return length;
  }

  private int below(int bound) {
    long number = number();
    if (number < 0 || number >= bound) {
      throw damaged();
    }
    return (int) number;
  }

  private long number() {
    long number = 0;
    for (int shift = 0; shift < Long.SIZE && at < end; shift += 7) {
      byte next = save[at++];
      number |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return number;
      }
    }
    throw damaged();
  }
}
