package dev.storykiln.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The state of one playthrough between two decisions. */
public abstract class Machine {
  /** A menu of at most this many choices can be held as a bit mask. */
  public static final int MASK_CHOICES = 8;

  static final int LISTED = -1;

  private static final int[] NO_CALLS = {};

  /** For each mask, three bits per offered choice: its place in the menu. */
  private static final int[] PLACES = new int[1 << MASK_CHOICES];

  static {
    for (int mask = 1; mask < PLACES.length; mask++) {
      PLACES[mask] = PLACES[mask & (mask - 1)] << 3 | Integer.numberOfTrailingZeros(mask);
    }
  }

  /** Flags as bits, then one word for each variable and each stage property. */
  public final long[] words;

  protected final Program program;
  protected long dice;
  protected int menu;
  protected int choiceCount;

  /** The entries of the call sites that wait for a return, up to {@link #callDepth}. */
  protected int[] calls = NO_CALLS;

  protected int callDepth;

  private int firstChoice;
  private int mask = LISTED;
  private int shortcut = LISTED;
  private Screen screen;
  private @Nullable Step step;

  protected Machine(Program program, long[] words, long dice) {
    this.program = program;
    this.words = words;
    this.dice = dice;
    this.screen = new Screen();
  }

  /** A copy that shares nothing mutable with the original. */
  protected Machine(Machine original) {
    program = original.program;
    words = original.words.clone();
    screen = original.screen;
    adopt(original);
  }

  /** Takes on the whole state of another playthrough of the same story. */
  protected final void become(Machine other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    adopt(other);
  }

  private void adopt(Machine other) {
    dice = other.dice;
    callDepth = other.callDepth;
    calls = callDepth == 0 ? NO_CALLS : Arrays.copyOf(other.calls, callDepth);
    screen = other.screen.sharedCopy();
    arrive(other.shortcut, other.menu, other.firstChoice, other.mask, other.choiceCount);
  }

  /** What a word holds after a restart. */
  protected abstract long restarted(int word);

  /** Ends a {@link Program#shortcut}: bit {@code n} of the mask offers {@code firstChoice + n}. */
  public final void arrive(int shortcut, int menu, int firstChoice, int mask, int choiceCount) {
    this.shortcut = shortcut;
    this.menu = menu;
    this.firstChoice = firstChoice;
    this.mask = mask;
    this.choiceCount = choiceCount;
  }

  protected final int choiceEntry(int index) {
    if (index < 0 || index >= choiceCount) {
      throw outOfRange("choice", index, choiceCount);
    }
    if (mask == LISTED) {
      return screen.choices[index];
    }
    return firstChoice + (PLACES[mask & 255] >>> (index * 3) & 7);
  }

  public final int lineCount() {
    if (shortcut == LISTED) {
      return screen.lineCount;
    }
    return 2
        + (program.shortcutLine(shortcut, 0) >> 31)
        + (program.shortcutLine(shortcut, 1) >> 31);
  }

  protected final int lineEntry(int index) {
    if (index < 0 || index >= lineCount()) {
      throw outOfRange("line", index, lineCount());
    }
    return shortcut == LISTED ? (int) screen.lines[index] : program.shortcutLine(shortcut, index);
  }

  /** One of the values that a line captured when it ran. */
  protected final long lineValue(int index, int capture) {
    return screen.values[(int) (screen.lines[index] >>> 32) + capture];
  }

  private static IndexOutOfBoundsException outOfRange(String what, int index, int count) {
    return new IndexOutOfBoundsException("no " + what + " " + index + ": the screen has " + count);
  }

  /** Opens a step that ends in {@link #commit} or {@link #rollBack}. */
  protected final Step begin() {
    Step next = step;
    if (next == null) {
      next = new Step(this);
      step = next;
    }
    next.begin();
    return next;
  }

  /** Makes the step's screen start with the lines now shown. */
  protected final void keepLines(Step next) {
    if (shortcut == LISTED) {
      next.screen.copyLines(screen);
    } else {
      for (int i = 0; i < lineCount(); i++) {
        next.say(lineEntry(i));
      }
    }
  }

  protected final void commit(Step done) {
    Screen previous = screen;
    screen = done.screen;
    done.screen = previous.shared ? new Screen() : previous;
    dice = done.dice;
    callDepth = done.keptCalls + done.newCallCount;
    if (done.newCallCount > 0) {
      if (callDepth > calls.length) {
        calls = Arrays.copyOf(calls, callDepth * 2);
      }
      System.arraycopy(done.newCalls, 0, calls, done.keptCalls, done.newCallCount);
    }
    arrive(LISTED, done.menu, done.firstChoice, done.mask, done.choiceCount);
  }

  protected final void rollBack(Step failed) {
    failed.undoWrites();
    // A runaway loop may have grown its buffers.
    step = null;
  }
}
