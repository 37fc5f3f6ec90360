package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where one conversation stands, as plain lists that a save can write, read and rearrange. */
public final class FlowState {
  /** A way on from the screen, with the calls that are pending there. */
  public static final class Strand {
    /** At a fixed menu. Saves depend on the numbers of the roles. */
    public static final int MENU = 0;

    public static final int PAUSE = 1;
    public static final int CHOICE = 2;
    public static final int FALLBACK = 3;
    public static final int FORK = 4;

    public final int role;

    /** Outermost first. Each is the entry at which it goes on, and then its slots. */
    public final List<long[]> frames = new ArrayList<>(2);

    /** What a choice shows. */
    public long text = Screen.OWN_TEXT;

    public Strand(int role) {
      this.role = role;
    }

    public int entry() {
      return (int) frames.get(frames.size() - 1)[0];
    }
  }

  /** The pieces of each line. */
  public final List<long[]> lines = new ArrayList<>();

  /** How many lines the reader has still to come to. */
  public int unread;

  public int menu = Tables.NOWHERE;
  public int fallbackCount;
  public final List<Strand> strands = new ArrayList<>();

  public FlowState() {}

  public FlowState(Machine machine) {
    menu = machine.menu();
    Screen screen = machine.screen();
    if (machine.hasPieces()) {
      Lines shown = screen.lines;
      for (int i = 0; i < shown.count(); i++) {
        lines.add(Arrays.copyOfRange(shown.pieces, shown.start(i), shown.end(i)));
      }
      unread = machine.unreadLines();
    } else {
      for (int i = 0; i < machine.lineCount(); i++) {
        lines.add(machine.shortcutPieces(i));
      }
    }
    if (!machine.hasPieces() || screen.fixed) {
      add(machine, Strand.MENU, Screen.resumption(menu, screen.capture));
      return;
    }
    if (screen.pause != Screen.NONE) {
      add(machine, Strand.PAUSE, Screen.resumption(screen.pause, screen.capture));
      fallbackCount = screen.fallbackCount;
      if (fallbackCount > 0) {
        add(machine, Strand.FALLBACK, screen.fallback);
      }
      for (int i = 0; i < screen.forks.size; i++) {
        add(machine, Strand.FORK, screen.forks.words[i]);
      }
    }
    for (int i = 0; i < screen.choiceCount; i++) {
      add(machine, Strand.CHOICE, screen.choice(i)).text = screen.choiceText(i);
    }
  }

  private Strand add(Machine machine, int role, long resumption) {
    Strand strand = new Strand(role);
    int capture = Screen.captureOf(resumption);
    long[] slots = CallStack.slotsOf(machine.settled, machine.screen(), capture);
    int entry = (int) resumption;
    int end = slots.length;
    for (int base = CallStack.baseOf(machine.screen(), capture); ; ) {
      long[] frame = new long[end - base + 1];
      frame[0] = entry;
      System.arraycopy(slots, base, frame, 1, end - base);
      strand.frames.add(frame);
      if (base == 0) {
        break;
      }
      end = base - 1;
      entry = (int) slots[end];
      base = end - CallStack.kept(slots[end]);
    }
    Collections.reverse(strand.frames);
    strands.add(strand);
    return strand;
  }

  /** Makes a machine stand here. A fixed menu is offered afresh. */
  public void install(Machine machine) {
    Step step = begin(machine);
    Screen screen = step.screen;
    screen.menu = menu;
    screen.fixed = false;
    for (Strand strand : strands) {
      int capture = step.stack.capture(screen, push(step, strand));
      long resumption = Screen.resumption(strand.entry(), capture);
      if (strand.role == Strand.CHOICE) {
        screen.addChoice(resumption, strand.text);
      } else if (strand.role == Strand.FORK) {
        screen.forks.add(resumption);
      } else if (strand.role == Strand.FALLBACK) {
        screen.fallback = resumption;
        screen.fallbackCount = Math.max(1, fallbackCount);
      } else {
        screen.capture = capture;
        screen.fixed = strand.role == Strand.MENU;
        screen.pause = screen.fixed ? Screen.NONE : strand.entry();
      }
    }
    machine.commit(step, Math.max(0, lines.size() - 1 - unread));
    machine.refresh();
  }

  /** Plays on along a strand, below these lines. */
  public void run(Machine machine, Strand strand) {
    Step step = begin(machine);
    step.screen.lines.seal();
    push(step, strand);
    machine.run(step, strand.entry());
  }

  private Step begin(Machine machine) {
    Step step = machine.begin();
    for (long[] line : lines) {
      step.screen.lines.add(line, 0, line.length);
    }
    return step;
  }

  /** Makes a strand's frames the step's own, and gives the number of slots in the innermost. */
  private static int push(Step step, Strand strand) {
    step.clearStack();
    long[] caller = null;
    for (long[] frame : strand.frames) {
      if (caller != null) {
        step.stack.push((int) caller[0], caller.length - 1);
        step.stack.clearLocals(step.memory.tables.header.frameSize);
      }
      System.arraycopy(frame, 1, step.stack.slots, step.stack.base, frame.length - 1);
      caller = frame;
    }
    return caller == null ? 0 : caller.length - 1;
  }
}
