package dev.storykiln.runtime;

import dev.storykiln.runtime.SaveException.Reason;
import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.StateRow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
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

  private final LoadedStory loaded;
  private final Anchors anchors;
  private final byte[] save;
  private final int end;
  private final List<SaveNote> notes = new ArrayList<>();
  private int at = 2;
  private int firstProperty;
  private long inflatedBytesLeft;
  private @Nullable Migration migration;

  SaveReader(LoadedStory loaded, byte[] save) {
    this.loaded = loaded;
    this.anchors = loaded.anchors();
    this.save = save;
    this.end = save.length - SaveWriter.CHECKSUM_BYTES;
    this.inflatedBytesLeft = 256L * save.length + (1 << 20);
  }

  static SaveException damaged() {
    return new SaveException(Reason.DAMAGED, "the save is damaged, or is not a Storykiln save");
  }

  Game restore(@Nullable Setup setup, @Nullable Consumer<SaveNote> report) {
    checkHeading();
    boolean edited = number() != anchors.fingerprint;
    Game game = loaded.unstarted(number());
    if (setup != null) {
      setup.connect(game);
    }
    String locale = text();
    if (!locale.isEmpty()) {
      game.setLanguageTag(locale);
    }
    Set<Integer> pastRenames = new HashSet<>();
    for (int count = below(end); count > 0; count--) {
      pastRenames.add((int) number());
    }
    migration = edited ? new Migration(loaded, pastRenames, notes) : null;
    state(game.machine.words);
    clamp(game.machine.words);
    int[] calls = new int[below((end - at) / 2)];
    for (int i = 0; i < calls.length; i++) {
      calls[i] = entry(Anchor.CALL);
    }
    place(game.machine, calls);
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
    if (!id.equals(loaded.story.id())) {
      throw new SaveException(
          Reason.OTHER_STORY, "the save belongs to the story " + id + ", not " + loaded.story.id());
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
        for (int i = 0; i < count; i++) {
          words[first + i] =
              first + i < firstProperty ? values[i] : Word.of(Word.STRING, (int) values[i]);
        }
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

  /** An edit can lower the gauge's maximum and leave all numbers their meaning. */
  private void clamp(long[] words) {
    StateRow gauge = anchors.startsClear ? null : loaded.tables.symbols().gauge;
    if (gauge != null) {
      long saved = words[gauge.word];
      words[gauge.word] = Math.max(gauge.bounds[0], Math.min(saved, gauge.bounds[1]));
      if (saved != words[gauge.word]) {
        notes.add(
            new SaveNote(SaveNote.Kind.MOVED, gauge.name + " " + saved + " is out of range now"));
      }
    }
  }

  private static Step beginInside(Machine game, int[] calls) {
    Step step = game.begin();
    for (int call : calls) {
      step.stack.push(call, 0);
    }
    return step;
  }

  private void place(Machine game, int[] calls) {
    Step step = beginInside(game, calls);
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
      if (menu == GONE || (game.choiceCount() == 0 && !ended)) {
        // An edit to a condition alone leaves every number its meaning, so there may be none yet.
        Migration finder = migration != null ? migration : new Migration(loaded, Set.of(), notes);
        game.run(beginInside(game, calls), finder.label(menu));
      }
    } catch (SaveException e) {
      throw e;
    } catch (StoryException e) {
      throw new SaveException(Reason.NO_SAFE_PLACE, "the saved game fails at " + e.getMessage());
    }
  }

  private void line(Step step) {
    int entry = entry(Anchor.LINE);
    long[] captures = entry == GONE ? new long[0] : loaded.tables.line(entry).captures;
    long[] values = new long[captures.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = step.words[(int) captures[i]];
    }
    for (int count = below(end); count > 0; count--) {
      int word = below(Integer.MAX_VALUE);
      long value = value(word);
      int now = migration == null ? word : migration.word(word);
      int index = Arrays.binarySearch(captures, now);
      boolean staged = word >= firstProperty;
      if (index >= 0 && staged == (now >= anchors.firstProperty) && (!staged || value != GONE)) {
        values[index] = staged ? Word.of(Word.STRING, (int) value) : value;
      }
    }
    if (entry != GONE) {
      for (long value : values) {
        step.screen.lines.add(value);
      }
      step.screen.lines.say(entry);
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
      byte[] bytes = Streams.read(names, (int) Math.min(inflatedBytesLeft, 1 << 30));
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
