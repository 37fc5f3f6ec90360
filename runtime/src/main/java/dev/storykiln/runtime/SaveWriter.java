package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.FlowState.Strand;
import dev.storykiln.runtime.spi.Heap;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import dev.storykiln.runtime.table.ListTable;
import dev.storykiln.runtime.table.Tables;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/** Writes a save, in the format that the manual's page on saves lays out. */
final class SaveWriter {
  static final int VERSION = 2;

  // A value starts with its Word kind, with one of these, or with a small integer above them.
  static final int FALSE = 0;
  static final int TRUE = 1;
  static final int BUILT_STRING = 16;
  static final int PLAIN_STRING = 17;
  static final int HELD_STRING = 18;
  static final int LOCAL_REFERENCE = 19;
  static final int SMALL_INTEGER = 24;

  /** How many landmarks on each side of a position the legend describes. */
  private static final int SURROUNDINGS = 8;

  private final LoadedStory loaded;
  private final Memory memory;
  private final LandmarkTable table;

  /** A bit for each landmark that the legend must describe. */
  private final long[] described;

  private byte[] bytes = new byte[4096];
  private int length;

  /** The last landmark whose way has been described. */
  private int traced = Landmark.NONE;

  SaveWriter(Game game) {
    loaded = game.loaded;
    memory = game.memory();
    table = loaded.landmarks();
    described = new long[table.count / Long.SIZE + 1];
  }

  byte[] write() {
    number('S');
    number('K');
    number(VERSION);
    text(loaded.story.id());
    number(table.fingerprint);
    number(memory.dice.state);
    text(memory.texts.language);
    state();
    flow(memory.main);
    for (Map.Entry<String, Machine> other : memory.conversations().entrySet()) {
      if (other.getValue().isSomewhere()) {
        number(1);
        text(other.getKey());
        flow(other.getValue());
      }
    }
    number(0);
    int legend = length;
    legend();
    fixed(legend);
    fixed(checksum(bytes, length));
    return Arrays.copyOf(bytes, length);
  }

  static int checksum(byte[] save, int length) {
    CRC32 checksum = new CRC32();
    checksum.update(save, 0, length);
    return (int) checksum.getValue();
  }

  private void state() {
    for (int i = 0; i < table.alwaysSaved; i++) {
      state(table.get(i));
    }
    for (Landmark owner : table.changed(memory.words)) {
      if (owner.index >= table.alwaysSaved) {
        state(owner);
      }
    }
    number(0);
  }

  private void state(Landmark owner) {
    refer(owner);
    if (owner.isFlag()) {
      number(owner.valueIn(memory.words));
    } else {
      held(owner.valueIn(memory.words), owner.types);
    }
  }

  private void flow(Machine machine) {
    FlowState flow = new FlowState(machine);
    number(flow.lines.size());
    for (long[] line : flow.lines) {
      line(line);
    }
    number(flow.unread);
    if (flow.menu == Tables.NOWHERE) {
      number(0);
    } else if (flow.strands.isEmpty()) {
      position(table.by(LandmarkTable.BY_ENTRY, flow.menu));
    } else {
      refer(table.by(LandmarkTable.BY_ENTRY, flow.menu));
    }
    number(flow.fallbackCount);
    number(flow.strands.size());
    for (Strand strand : flow.strands) {
      number(strand.role);
      number(strand.frames.size());
      for (long[] frame : strand.frames) {
        frame(frame, strand.frames);
      }
      value(strand.text);
    }
  }

  private void line(long[] pieces) {
    long last = pieces[pieces.length - 1];
    if (Word.kind(last) != Word.LINE) {
      pieces(pieces, pieces.length);
      return;
    }
    Landmark line = table.by(LandmarkTable.BY_ENTRY, (int) last);
    number(0);
    refer(line);
    number(line.captures.length);
    for (int i = 0; i < line.captures.length; i++) {
      int capture = (int) line.captures[i];
      if (capture < 0) {
        number(0);
      } else {
        refer(table.get(capture));
      }
      held(pieces[i], capture < 0 ? ~capture : table.get(capture).types);
    }
  }

  private void frame(long[] frame, List<long[]> frames) {
    Landmark landmark = table.by(LandmarkTable.BY_AFTER, (int) frame[0]);
    long[] locals = landmark.locals;
    position(landmark);
    number(locals.length / Landmark.LOCAL_FIELDS);
    for (int i = 0; i < locals.length; i += Landmark.LOCAL_FIELDS) {
      long value = frame[(int) locals[i] + 1];
      number(locals[i + 1]);
      if (Word.kind(value) == Word.REFERENCE && (int) value < 0) {
        localReference(~(int) value, frames);
      } else {
        held(value, (int) locals[i + 2]);
      }
    }
  }

  /** Names the frame and the local, since an edit can give either another slot. */
  private void localReference(int address, List<long[]> frames) {
    int depth = 0;
    int slot = address;
    for (; depth < frames.size() - 1 && slot >= frames.get(depth).length; depth++) {
      slot -= frames.get(depth).length;
    }
    long[] locals = table.by(LandmarkTable.BY_AFTER, (int) frames.get(depth)[0]).locals;
    int local = 0;
    while (local < locals.length && locals[local] != slot) {
      local += Landmark.LOCAL_FIELDS;
    }
    number(LOCAL_REFERENCE);
    number(depth);
    number(local / Landmark.LOCAL_FIELDS);
  }

  /** A string that the story may yet compare carries its text, which an edit must not change. */
  private void held(long value, int types) {
    if (types == 1 << Word.LONG && !Word.isInt(value)) {
      number(Word.LONG);
      number(value);
      return;
    }
    Heap.Cell cell = Word.isHandle(value) ? memory.heap().cell(value) : null;
    if (Word.kind(value) == Word.STRING
        && (cell == null
            ? table.by(LandmarkTable.BY_ENTRY, (int) value).kind != Landmark.VALUE
            : !cell.isPlainText())) {
      number(HELD_STRING);
      text(memory.strings().written(value));
    }
    value(value);
  }

  private void value(long value) {
    int kind = Word.kind(value);
    if (kind == Word.INT) {
      number(SMALL_INTEGER + (value << 1 ^ value >> 63));
    } else if (kind == Word.BOOLEAN) {
      number(value == Word.TRUE ? TRUE : FALSE);
    } else if (kind == Word.STRING && (int) value < 0) {
      Heap.Cell cell = memory.heap().cell(value);
      number(cell.isPlainText() ? PLAIN_STRING : BUILT_STRING);
      if (cell.isPlainText()) {
        text(memory.strings().written(value));
      } else {
        pieces(cell.words, cell.length);
      }
    } else {
      number(kind);
      if (kind == Word.STRING || kind == Word.TARGET) {
        refer(table.by(LandmarkTable.BY_ENTRY, (int) value));
      } else if (kind == Word.REFERENCE) {
        refer(table.ofWord((int) value));
      } else if (kind == Word.LIST) {
        list(memory.sets().bits(value));
      } else {
        number(value & 0xffffffffL);
      }
    }
  }

  private void pieces(long[] pieces, int count) {
    number(count);
    for (int i = 0; i < count; i++) {
      value(pieces[i]);
    }
  }

  private void list(long[] bits) {
    for (int word = 0; word < memory.tables.lists().setWords; word++) {
      for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
        refer(table.by(LandmarkTable.BY_ITEM, word * Long.SIZE + Long.numberOfTrailingZeros(rest)));
      }
    }
    number(0);
  }

  /** Refers to where play goes on, and describes what stands round it and what led there. */
  private void position(Landmark landmark) {
    refer(landmark);
    for (int i = Math.max(landmark.heading, landmark.index - SURROUNDINGS);
        i < landmark.index;
        i++) {
      ListTable.add(described, i);
    }
    for (int i = landmark.index + 1;
        i <= landmark.index + SURROUNDINGS
            && i < table.count
            && table.get(i).heading == landmark.heading;
        i++) {
      ListTable.add(described, i);
    }
    // The choices of one decision have the rest in common.
    if (landmark.kind != Landmark.OFFER || landmark.previous != traced) {
      traced = landmark.previous;
      for (long later : landmark.sequel) {
        describe(table.get((int) later));
      }
      Landmark earlier = landmark;
      for (int i = 0; i < 2 * SURROUNDINGS; i++) {
        earlier = table.get(earlier.previous);
        describe(earlier);
      }
    }
  }

  private void refer(Landmark landmark) {
    number(landmark.index + 1L);
    describe(landmark);
    for (long fellow : landmark.kin) {
      ListTable.add(described, (int) fellow);
    }
  }

  private void describe(Landmark landmark) {
    ListTable.add(described, landmark.index);
    ListTable.add(described, landmark.heading < 0 ? landmark.index : landmark.heading);
  }

  private void legend() {
    append(table.preamble);
    int last = -1;
    for (int word = 0; word < described.length; word++) {
      for (long rest = described[word]; rest != 0; rest &= rest - 1) {
        int index = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        number(index - last - 1L);
        append(table.get(index).description);
        last = index;
      }
    }
  }

  private void text(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    number(encoded.length);
    append(encoded);
  }

  private void append(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, length, more.length);
    length += more.length;
  }

  private void fixed(int number) {
    reserve(Integer.BYTES);
    for (int shift = 24; shift >= 0; shift -= Byte.SIZE) {
      bytes[length++] = (byte) (number >> shift);
    }
  }

  private void number(long number) {
    reserve(10);
    long rest = number;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, (length + more) * 2);
    }
  }
}
