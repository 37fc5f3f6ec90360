package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.FlowState.Strand;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the strands that a {@link SaveReader} has read into ones that the story's code can run. */
final class Linker {
  private final LandmarkTable table;
  private final Memory memory;

  /** Where the last strand had a live local that the save could give no value. */
  @Nullable Landmark lacking;

  Linker(LandmarkTable table, Memory memory) {
    this.table = table;
    this.memory = memory;
  }

  /** For a save of this very story. */
  void install(FlowState flow, Machine machine) {
    flow.menu = flow.menu < 0 ? flow.menu : table.get(flow.menu).entry;
    for (int i = 0; i < flow.strands.size(); i++) {
      Strand saved = flow.strands.get(i);
      List<@Nullable Landmark> stops = new ArrayList<>(saved.frames.size());
      for (long[] frame : saved.frames) {
        stops.add(table.get((int) frame[0]));
      }
      flow.strands.set(i, link(saved.role, saved, stops));
    }
    place(flow, machine);
  }

  /** A whole line, with the values that the state has now. */
  long[] pieces(Landmark line) {
    long[] pieces = new long[line.captures.length + 1];
    for (int i = 0; i < line.captures.length; i++) {
      pieces[i] =
          line.captures[i] < 0 ? 0 : table.get((int) line.captures[i]).valueIn(memory.words);
    }
    pieces[line.captures.length] = Word.of(Word.LINE, line.entry);
    return pieces;
  }

  /** Installs linked strands. */
  void place(FlowState flow, Machine machine) {
    for (int i = flow.lines.size() - 1; i >= 0; i--) {
      if (flow.lines.get(i).length == 0) {
        flow.unread -= i >= flow.lines.size() - flow.unread ? 1 : 0;
        flow.lines.remove(i);
      }
    }
    for (Strand strand : flow.strands) {
      // A choice that is only a shortcut has no code to pause in. It has done all its writing.
      while (strand.role == Strand.PAUSE && !memory.program.hasCode(strand.entry())) {
        Landmark next = table.get(table.by(LandmarkTable.BY_AFTER, strand.entry()).next);
        if (next.after < 0 || next.after == strand.entry()) {
          throw new StoryException("a pause from which play cannot go on");
        } else if (next.kind == Landmark.LINE) {
          flow.lines.add(pieces(next));
          flow.unread++;
        }
        strand.frames.set(strand.frames.size() - 1, new long[] {next.after});
      }
    }
    flow.install(machine);
  }

  /**
   * Gives each local its saved value, by name.
   *
   * @param stops for each saved frame from the outermost, the landmark that it now goes on after,
   *     or null to leave it out
   */
  Strand link(int role, Strand saved, List<@Nullable Landmark> stops) {
    Strand strand = new Strand(role);
    strand.text = saved.text;
    lacking = null;
    int[] bases = new int[stops.size() + 1];
    for (int depth = 0; depth < stops.size(); depth++) {
      Landmark stop = stops.get(depth);
      bases[depth + 1] = bases[depth];
      if (stop == null) {
        continue;
      }
      long[] locals = stop.locals;
      // They are in the order of their slots.
      long[] frame =
          new long
              [locals.length == 0 ? 1 : (int) locals[locals.length - Landmark.LOCAL_FIELDS] + 2];
      frame[0] = stop.after;
      for (int i = 0; i < locals.length; i += Landmark.LOCAL_FIELDS) {
        long value = valueOf(saved.frames.get(depth), locals, i);
        if (Word.kind(value) == Word.REFERENCE && (int) value < 0) {
          value = reference(~(int) value, saved, stops.subList(0, depth + 1), bases);
        }
        lacking = value == Landmark.UNKNOWN ? stop : lacking;
        frame[(int) locals[i] + 1] = value == Landmark.UNKNOWN ? 0 : value;
      }
      strand.frames.add(frame);
      bases[depth + 1] += frame.length;
    }
    return strand;
  }

  private static long valueOf(long[] saved, long[] locals, int local) {
    for (int i = 1; i < saved.length; i += 2) {
      int kind = (byte) saved[i];
      // A local of any type holds 0 until it is given a value.
      if (saved[i] >>> Byte.SIZE == locals[local + 1]
          && (SaveReader.fits((int) locals[local + 2], kind)
              || (kind == Word.INT && saved[i + 1] == 0))) {
        return saved[i + 1];
      }
    }
    return locals[local + 3];
  }

  private static long reference(
      int local, Strand saved, List<@Nullable Landmark> stops, int[] bases) {
    int depth = local >>> SaveReader.LOCAL_BITS;
    int name = 1 + 2 * (local & ((1 << SaveReader.LOCAL_BITS) - 1));
    Landmark stop = depth < stops.size() ? stops.get(depth) : null;
    if (stop != null && name < saved.frames.get(depth).length) {
      for (int i = 0; i < stop.locals.length; i += Landmark.LOCAL_FIELDS) {
        if (stop.locals[i + 1] == saved.frames.get(depth)[name] >>> Byte.SIZE) {
          return Word.of(Word.REFERENCE, ~(bases[depth] + (int) stop.locals[i]));
        }
      }
    }
    return Landmark.UNKNOWN;
  }
}
