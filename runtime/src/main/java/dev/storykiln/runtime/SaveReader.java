package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.FlowState.Strand;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Screen;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ByteReader;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import dev.storykiln.runtime.table.ListTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a save of format 2. Making one reads and checks it all, and writes the state; running it
 * puts each conversation in its place. If the story has been edited, a {@link Migration} says what
 * each landmark has become.
 *
 * <p>A flow that has only been read still has the save's landmarks in place of entries, and each of
 * its frames has names and values in turns in place of slots.
 */
final class SaveReader implements Runnable {
  /** A reference to a local is read as its frame's depth, above these bits for its number there. */
  static final int LOCAL_BITS = 12;

  /** In place of the kind of a value that names something which is gone. No variable takes it. */
  static final int LOST = Word.LINE;

  private static final int ANY_PIECE =
      (Marshal.ANY & ~(1 << Word.REFERENCE)) | 1 << Word.BLANK | 1 << Word.TAG;

  private final LoadedStory loaded;
  private final Memory memory;
  private final LandmarkTable table;
  private final Linker linker;
  private final ByteReader in;
  private final @Nullable Migration migration;
  private final List<Machine> machines = new ArrayList<>(1);
  private final List<FlowState> flows = new ArrayList<>(1);
  private final List<Integer> lastLines = new ArrayList<>(1);
  private boolean paused;

  /** The landmark of the last line or phrase that has been read. */
  private int lastLine;

  /** The kind of the last value. A 64-bit integer could pass for any other. */
  private int kind;

  /** Set when a value names something that the story no longer has. */
  private boolean lost;

  SaveReader(Game game, byte[] save, int from, long fingerprint, List<SaveNote> notes) {
    loaded = game.loaded;
    memory = game.memory();
    table = game.loaded.landmarks();
    linker = new Linker(table, memory);
    int end = save.length - 2 * Integer.BYTES;
    int legend = SaveOpener.fixed(save, end);
    ByteReader.require(legend >= from && legend <= end);
    in = new ByteReader(save, from, legend);
    migration =
        fingerprint == table.fingerprint
            ? null
            : new Migration(game, new ByteReader(save, legend, end), notes);
    for (int number; (number = in.index()) > 0; ) {
      state(number - 1);
    }
    if (migration != null) {
      migration.keepTakenThings();
    }
    flow(memory.main);
    while (in.below(2) == 1) {
      flow(memory.conversation(in.text()));
    }
    ByteReader.require(!in.hasMore());
  }

  @Override
  public void run() {
    memory.lineByLine |= paused;
    for (int i = 0; i < machines.size(); i++) {
      if (migration == null) {
        linker.install(flows.get(i), machines.get(i));
      } else {
        new Relocation(migration, loaded, machines.get(i), flows.get(i), lastLines.get(i)).run();
      }
    }
  }

  /** A landmark as the save's own story had it. */
  private Landmark saved(int index, int firstKind, int lastKind) {
    ByteReader.require(index >= 0 && (migration != null || index < table.count));
    Landmark landmark = migration == null ? table.get(index) : migration.get(index).old;
    ByteReader.require(landmark.kind >= firstKind && landmark.kind <= lastKind);
    return landmark;
  }

  private @Nullable Landmark now(int index, int firstKind, int lastKind) {
    Landmark saved = saved(index, firstKind, lastKind);
    Landmark now = migration == null ? saved : migration.get(index).now;
    lost |= now == null;
    if (saved.kind == Landmark.LINE || saved.kind == Landmark.PHRASE) {
      lastLine = index;
    }
    return now;
  }

  private void state(int index) {
    Landmark owner = saved(index, Landmark.FLAG, Landmark.OFFER);
    lost = false;
    long value = value(true);
    if (migration != null) {
      migration.carry(owner, value, lost ? LOST : kind);
    } else {
      ByteReader.require(owner.slot >= 0 && fits(owner, value, kind));
      store(memory.words, owner, value);
    }
  }

  static boolean fits(Landmark owner, long value, int kind) {
    if (owner.kind == Landmark.PROPERTY) {
      return kind == Word.STRING && (int) value >= 0;
    }
    return owner.isFlag()
        ? kind == Word.BOOLEAN
        : fits(owner.types, kind)
            && (owner.bounds.length == 0 || (value >= owner.bounds[0] && value <= owner.bounds[1]));
  }

  static boolean fits(int types, int kind) {
    return Marshal.allows(types, kind) || (kind == Word.INT && types == 1 << Word.LONG);
  }

  static void store(long[] words, Landmark owner, long value) {
    int word = owner.slot >>> 6;
    words[word] =
        owner.isFlag() ? (words[word] & ~(1L << owner.slot)) | (value & 1) << owner.slot : value;
  }

  private void flow(Machine machine) {
    FlowState flow = new FlowState();
    int count = in.count();
    lastLine = Landmark.NONE;
    for (int i = 0; i < count; i++) {
      lost = false;
      int pieces = in.count();
      long[] line = pieces == 0 ? wholeLine() : pieces(pieces, true);
      // A line that is gone keeps its place for now, so that the reading position stays right.
      flow.lines.add(lost ? new long[0] : line);
      if (lost && migration != null && lastLine >= 0) {
        migration.gone(migration.get(lastLine).old);
      }
    }
    lastLines.add(lastLine);
    flow.unread = in.below(Math.max(1, count));
    flow.menu = in.index() - 1;
    if (flow.menu >= 0) {
      saved(flow.menu, Landmark.DECISION, Landmark.FINISH);
    }
    flow.fallbackCount = in.below(1 << 30);
    int strands = in.count();
    for (int i = 0; i < strands; i++) {
      Strand strand = strand();
      ByteReader.require(
          strand.role == Strand.MENU
              ? strands == 1 && strand.entry() == flow.menu
              : strand.role == Strand.CHOICE || (i == 0) == (strand.role == Strand.PAUSE));
      flow.strands.add(strand);
      paused |= strand.role == Strand.PAUSE;
    }
    paused |= flow.unread > 0;
    machines.add(machine);
    flows.add(flow);
  }

  private long[] wholeLine() {
    Landmark line = now(in.index() - 1, Landmark.LINE, Landmark.LINE);
    long[] captures = line == null ? new long[0] : line.captures;
    long[] pieces = line == null ? captures : linker.pieces(line);
    for (int left = in.count(); left > 0; left--) {
      int index = in.index() - 1;
      Landmark owner = index < 0 ? null : now(index, Landmark.VARIABLE, Landmark.STATE);
      lost = false;
      long value = value(true);
      for (int i = 0; i < captures.length && !lost; i++) {
        if (owner != null
            ? captures[i] == owner.index && fits(owner, value, kind)
            : index < 0
                && i == captures.length - left
                && captures[i] < 0
                && fits(~(int) captures[i], kind)) {
          pieces[i] = value;
        }
      }
    }
    lost = line == null;

    return pieces;
  }

  private Strand strand() {
    Strand strand = new Strand(in.below(Strand.FORK + 1));
    for (int left = in.count(); left > 0; left--) {
      int index = in.index() - 1;
      Landmark landmark = saved(index, Landmark.HEADING, Landmark.FINISH);
      ByteReader.require(left > 1 ? landmark.kind == Landmark.CALL : suits(strand.role, landmark));
      long[] frame = new long[1 + 2 * in.count()];
      frame[0] = index;
      for (int i = 1; i < frame.length; i += 2) {
        lost = false;
        frame[i] = (long) in.index() << Byte.SIZE;
        frame[i + 1] = value(true);
        frame[i] |= lost ? LOST : kind;
      }
      strand.frames.add(frame);
    }
    ByteReader.require(!strand.frames.isEmpty());
    lost = false;
    long text = value(false);
    ByteReader.require(kind == Word.STRING || text == Screen.OWN_TEXT);
    strand.text = lost ? Screen.OWN_TEXT : text;
    return strand;
  }

  private boolean suits(int role, Landmark landmark) {
    if (role == Strand.PAUSE) {
      return migration != null || landmark.after >= 0;
    } else if (role == Strand.MENU) {
      return landmark.kind == Landmark.DECISION || landmark.kind == Landmark.ENDING;
    }
    return landmark.kind == (role == Strand.FORK ? Landmark.FORK : Landmark.OFFER);
  }

  private long[] pieces(int count, boolean mayNest) {
    long[] pieces = new long[count];
    for (int i = 0; i < count; i++) {
      long tag = in.number();
      ByteReader.require(tag != SaveWriter.HELD_STRING);
      ByteReader.require(mayNest || tag != SaveWriter.BUILT_STRING);
      pieces[i] = value(tag);
      ByteReader.require(Marshal.allows(ANY_PIECE, kind));
    }
    return pieces;
  }

  private long value(boolean held) {
    long tag = in.number();
    if (tag != SaveWriter.HELD_STRING || !held) {
      return value(tag);
    }
    String written = in.text();
    long string = value(in.number());
    ByteReader.require(kind == Word.STRING);
    if (migration != null) {
      string = migration.string(written, lost ? Word.NONE : string);
      lost = false;
    }
    return string;
  }

  private long value(long tag) {
    if (tag == Word.LONG) {
      kind = Word.LONG;
      return in.number();
    }
    ByteReader.require(tag >= 0 && tag - SaveWriter.SMALL_INTEGER <= 0xffffffffL);
    long zigzag = tag - SaveWriter.SMALL_INTEGER;
    long value = zigzag >= 0 ? zigzag >>> 1 ^ -(zigzag & 1) : word((int) tag);
    kind = Word.kind(value);
    return value;
  }

  private long word(int tag) {
    switch (tag) {
      case SaveWriter.FALSE:
      case SaveWriter.TRUE:
        return Word.of(tag == SaveWriter.TRUE);
      case Word.FLOAT:
      case Word.BLANK:
      case Word.TAG:
        return Word.of(tag, (int) in.number());
      case Word.NOTHING:
        in.number();
        return Word.NONE;
      case Word.STRING:
      case Word.TARGET:
      case Word.REFERENCE:
        return named(tag);
      case Word.LIST:
        return list();
      case SaveWriter.PLAIN_STRING:
        return memory.heap().add(in.text());
      case SaveWriter.BUILT_STRING:
        long[] pieces = pieces(in.count(), false);
        long string = memory.heap().allocate(Word.STRING, pieces.length);
        System.arraycopy(pieces, 0, memory.heap().cell(string).words, 0, pieces.length);
        return string;
      case SaveWriter.LOCAL_REFERENCE:
        int depth = in.below(1 << (Integer.SIZE - 1 - LOCAL_BITS));
        return Word.of(Word.REFERENCE, ~(depth << LOCAL_BITS | in.below(1 << LOCAL_BITS)));
      default:
        throw ByteReader.damaged();
    }
  }

  /** A value that is a landmark's entry, or a reference to its word. */
  private long named(int tag) {
    int index = in.index() - 1;
    int is = saved(index, Landmark.FLAG, Landmark.PHRASE).kind;
    ByteReader.require(
        tag == Word.STRING
            ? is == Landmark.VALUE || is == Landmark.PHRASE
            : tag == Word.TARGET
                ? is == Landmark.TARGET
                : is == Landmark.VARIABLE || is == Landmark.STATE);
    Landmark now = now(index, is, is);
    if (tag == Word.REFERENCE) {
      lost |= now == null || now.isFlag() || now.types == 1 << Word.LONG;
      return now == null || lost ? 0 : Word.of(tag, now.slot >>> 6);
    }
    return Word.of(tag, now == null ? 0 : now.entry);
  }

  private long list() {
    ByteReader.require(migration != null || memory.tables.lists().setWords > 0);
    long list = memory.sets().empty();
    for (int number; (number = in.index()) > 0; ) {
      Landmark saved = saved(number - 1, Landmark.ITEM, Landmark.ITEM);
      Landmark item = migration == null ? saved : migration.item(saved);
      if (item != null) {
        ListTable.add(memory.sets().bits(list), item.entry);
      }
    }
    return list;
  }
}
