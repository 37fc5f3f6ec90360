package dev.storykiln.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The state of one playthrough between two decisions. */
public abstract class Machine {
  /** A resolved menu holds each offered choice's place in this many bits, the first lowest. */
  public static final int PLACE_BITS = 3;

  /** A resolved menu holds at most this many places, and above them their count. */
  public static final int PLACES = 4;

  private static final int NO_SHORTCUT = -1;
  private static final int[] NO_CALLS = {};

  /** Flags as bits, then one word for each variable and each stage property. */
  public final long[] words;

  protected final Program program;
  public long dice;
  protected int choiceCount;

  /** The entries of the call sites that wait for a return, up to {@link #callDepth}. */
  public int[] calls = NO_CALLS;

  public int callDepth;

  /** The shortcut that led here. Without one, the screen and its menu are held below. */
  private int shortcut = NO_SHORTCUT;

  private int firstChoice;
  private int places;
  private int menu;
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
    menu = other.menu;
    arrive(other.shortcut, other.firstChoice, other.places);
    choiceCount = other.choiceCount;
  }

  /** What a word holds after a restart. */
  protected abstract long restarted(int word);

  /** Ends a {@link Program#shortcut} on a resolved menu, whose places count from a choice. */
  public final void arrive(int shortcut, int firstChoice, int places) {
    this.shortcut = shortcut;
    this.firstChoice = firstChoice;
    this.places = places;
    this.choiceCount = places >>> (PLACES * PLACE_BITS);
  }

  /** The entry of the menu that the screen ends on. */
  public final int menuEntry() {
    return shortcut == NO_SHORTCUT ? menu : program.shortcutMenu(shortcut);
  }

  protected final int choiceEntry(int index) {
    if (index < 0 || index >= choiceCount) {
      throw outOfRange("choice", index, choiceCount);
    }
    if (shortcut == NO_SHORTCUT) {
      return screen.choices[index];
    }
    return firstChoice + (places >>> (index * PLACE_BITS) & ((1 << PLACE_BITS) - 1));
  }

  public final int lineCount() {
    return shortcut == NO_SHORTCUT ? screen.lineCount : program.shortcutLineCount(shortcut);
  }

  public final int lineEntry(int index) {
    if (index < 0 || index >= lineCount()) {
      throw outOfRange("line", index, lineCount());
    }
    return shortcut == NO_SHORTCUT
        ? (int) screen.lines[index]
        : program.shortcutLine(shortcut, index);
  }

  /** One of the values that a line captured when it ran. */
  public final long lineValue(int index, int capture) {
    return screen.values[(int) (screen.lines[index] >>> 32) + capture];
  }

  private static IndexOutOfBoundsException outOfRange(String what, int index, int count) {
    return new IndexOutOfBoundsException("no " + what + " " + index + ": the screen has " + count);
  }

  /** Opens a step that ends in {@link #commit} or {@link #rollBack}. */
  public final Step begin() {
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
    if (shortcut == NO_SHORTCUT) {
      next.screen.copyLines(screen);
    } else {
      for (int i = 0; i < lineCount(); i++) {
        next.say(lineEntry(i));
      }
    }
  }

  protected final void commit(Step done) {
    done.finish();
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
    shortcut = NO_SHORTCUT;
    menu = done.menu;
    choiceCount = screen.choiceCount;
  }

  protected final void rollBack(Step failed) {
    failed.undoWrites();
    // A runaway loop may have grown its buffers.
    step = null;
  }
}
