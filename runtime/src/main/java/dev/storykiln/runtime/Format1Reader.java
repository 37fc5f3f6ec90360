package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.FlowState.Strand;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ByteReader;
import dev.storykiln.runtime.table.StateRow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.zip.InflaterInputStream;

/**
 * Reads a save of format 1. Its numbers are those of a compiler that is gone, so all goes by its
 * anchors. Making one reads it and writes the state; running it puts the game in its place.
 */
final class Format1Reader implements Runnable {
  private static final int GONE = Format1Index.GONE;

  private final Game game;
  private final Format1Anchors anchors;
  private final Format1Migration migration;
  private final byte[] save;
  private final ByteReader in;
  private final FlowState flow = new FlowState();
  private final Strand calls = new Strand(Strand.MENU);
  private final int firstProperty;
  private long inflatedBytesLeft;

  Format1Reader(Game game, byte[] save, ByteReader in, List<SaveNote> notes) {
    this.game = game;
    this.save = save;
    this.in = in;
    anchors = game.loaded.format1Anchors();
    inflatedBytesLeft = 256L * save.length + (1 << 20);
    migration = new Format1Migration(anchors, in.numbers(), notes);
    int firstVariable = in.index();
    firstProperty = in.index();
    state(firstVariable, notes);
    for (int count = in.count(); count > 0; count--) {
      calls.frames.add(new long[] {entry(Anchor.CALL)});
    }
    for (int count = in.count(); count > 0; count--) {
      line();
    }
    migration.ended = in.number() == 0;
    flow.menu = entry(Anchor.MENU);
    ByteReader.require(!in.hasMore());
  }

  @Override
  public void run() {
    Machine machine = game.machine;
    long[] innermost = {flow.menu};
    calls.frames.add(innermost);
    if (flow.menu != GONE) {
      flow.strands.add(calls);
      flow.install(machine);
    }
    if (flow.menu == GONE || (machine.choiceCount() == 0 && !migration.ended)) {
      innermost[0] = migration.label(flow.menu);
      // No save can name a pause in a resumption, so its lines come as one screen.
      boolean lineByLine = machine.memory.lineByLine;
      machine.memory.lineByLine = false;
      new FlowState().run(machine, calls);
      machine.memory.lineByLine = lineByLine;
      FlowState screen = new FlowState(machine);
      screen.unread = Math.max(0, screen.lines.size() - 1);
      screen.install(machine);
    }
  }

  private void state(int firstVariable, List<SaveNote> notes) {
    long[] words = game.machine.words;
    long[] start = words.clone();
    game.loaded.showFirstScreen(game);
    int listed = 0;
    for (int count; (count = in.below(Anchor.GROUP_WORDS + 1)) > 0; ) {
      int first = in.below(1 << 24);
      String names = inflate();
      long[] values = new long[count];
      for (int i = 0; i < count; i++) {
        values[i] = value(first + i);
      }
      migration.addGroup(names, first, firstVariable, values);
      listed += count;
    }
    if (listed < firstProperty) {
      // It has left out flags that were clear, which cannot be told from new ones.
      System.arraycopy(start, 0, words, 0, anchors.firstVariable);
    }
    migration.carryState(words);
    StateRow gauge = game.loaded.tables.symbols().gauge;
    if (gauge != null) {
      long saved = words[gauge.word];
      words[gauge.word] = Math.max(gauge.bounds[0], Math.min(saved, gauge.bounds[1]));
      if (saved != words[gauge.word]) {
        notes.add(
            new SaveNote(SaveNote.Kind.MOVED, gauge.name + " " + saved + " is out of range now"));
      }
    }
  }

  private void line() {
    int entry = entry(Anchor.LINE);
    long[] captures = entry == GONE ? new long[0] : game.loaded.tables.line(entry).captures;
    long[] pieces = new long[captures.length + 1];
    for (int i = 0; i < captures.length; i++) {
      pieces[i] = game.machine.words[(int) captures[i]];
    }
    for (int count = in.count(); count > 0; count--) {
      int word = in.index();
      long value = value(word);
      int now = migration.word(word);
      int index = Arrays.binarySearch(captures, now);
      boolean staged = word >= firstProperty;
      if (index >= 0 && staged == (now >= anchors.firstProperty) && (!staged || value != GONE)) {
        pieces[index] = staged ? Word.of(Word.STRING, (int) value) : value;
      }
    }
    if (entry != GONE) {
      pieces[captures.length] = Word.of(Word.LINE, entry);
      flow.lines.add(pieces);
    }
  }

  private long value(int word) {
    return word < firstProperty ? in.number() : entry(Anchor.VALUE);
  }

  private int entry(String kind) {
    in.number();
    return migration.entry(kind, in.text());
  }

  private String inflate() {
    int length = in.count();
    in.at += length;
    try (InputStream names =
        new InflaterInputStream(new ByteArrayInputStream(save, in.at - length, length))) {
      byte[] bytes = Streams.read(names, (int) Math.min(inflatedBytesLeft, 1 << 30));
      inflatedBytesLeft -= bytes.length;
      ByteReader.require(inflatedBytesLeft > 0);
      return new String(bytes, StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw ByteReader.damaged();
    }
  }
}
