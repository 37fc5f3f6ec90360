package dev.storykiln.runtime.spi;

import java.util.Arrays;

/**
 * All that a story can do between two decisions. Nothing shows in the {@link Machine} unless the
 * step succeeds: writes are journalled, and the rest is handed over at the end.
 */
public final class Step {
  public static final int MAX_JUMPS = 1_000_000;
  public static final int MAX_NESTED_CALLS = 1_000;

  private static final long[] NONE = {};

  /** The machine's words, changed through {@link #write} unless there is a snapshot. */
  public final long[] words;

  /** The source line to blame for a failure, counted through all of the story's files. */
  public int site;

  /** Choices on offer that are not yet in the screen's list: a bit each, from some entry. */
  public long offers;

  /** Results that replace the next rolls of the dice. */
  public long[] fixedRolls = NONE;

  public int fixedRollsUsed;

  Screen screen = new Screen();
  long dice;
  int menu;
  private int firstOffer;
  private int limit;
  int keptCalls;
  int[] newCalls = {};
  int newCallCount;

  private final Machine machine;
  private int jumps;
  private long[] scratch = NONE;

  /** Pairs of a word's index and its former value. */
  private long[] journal = new long[8];

  private int journalled;

  /** All former values, once the journal would outgrow them. */
  private long[] snapshot = NONE;

  private boolean snapshotTaken;

  Step(Machine machine) {
    this.machine = machine;
    this.words = machine.words;
  }

  void begin() {
    screen.lineCount = 0;
    screen.valueCount = 0;
    screen.choiceCount = 0;
    dice = machine.dice;
    keptCalls = machine.callDepth;
    newCallCount = 0;
    jumps = 0;
    journalled = 0;
    snapshotTaken = false;
  }

  public void write(int word, long value) {
    if (journalled == journal.length) {
      makeRoomInJournal();
    }
    journal[journalled] = word;
    journal[journalled + 1] = words[word];
    journalled += 2;
    words[word] = value;
  }

  public void setFlag(int bit, boolean value) {
    long rest = words[bit >>> 6] & ~(1L << bit);
    write(bit >>> 6, value ? rest | 1L << bit : rest);
  }

  private void makeRoomInJournal() {
    if (journal.length < Math.max(32, words.length)) {
      journal = Arrays.copyOf(journal, journalled * 2);
      return;
    }
    takeSnapshot();
    journalled = 0;
  }

  /** From here on, the words may be written directly. */
  void takeSnapshot() {
    if (!snapshotTaken) {
      if (snapshot == NONE) {
        snapshot = new long[words.length];
      }
      System.arraycopy(words, 0, snapshot, 0, words.length);
      unwindJournal(snapshot);
      snapshotTaken = true;
    }
  }

  private void unwindJournal(long[] target) {
    for (int at = journalled - 2; at >= 0; at -= 2) {
      target[(int) journal[at]] = journal[at + 1];
    }
  }

  void undoWrites() {
    if (snapshotTaken) {
      System.arraycopy(snapshot, 0, words, 0, words.length);
    } else {
      unwindJournal(words);
    }
  }

  /** Puts the story's state back to its start. The dice and the externals stay. */
  public void reset() {
    for (int word = 0; word < words.length; word++) {
      write(word, machine.restarted(word));
    }
    keptCalls = 0;
    newCallCount = 0;
  }

  public void say(int entry) {
    screen.addLine(entry, 1);
  }

  /** Shows a line if {@code holds} is 1, and not if it is 0. */
  public void sayIf(int entry, int holds) {
    screen.addLine(entry, holds);
  }

  /** Records a value that the last line shows. */
  public void capture(long value) {
    screen.addValue(value);
  }

  public void offer(int entry) {
    screen.addChoice(entry);
  }

  public int offered() {
    return screen.choiceCount + Long.bitCount(offers);
  }

  /** Lists the {@link #offers}, which count from an entry. */
  public void listOffers(int first) {
    for (long rest = offers; rest != 0; rest &= rest - 1) {
      offer(first + Long.numberOfTrailingZeros(rest));
    }
    offers = 0;
  }

  /** Ends the step on the first {@code limit} choices of the list and the {@link #offers}. */
  public void await(int menu, int firstOffer, int limit) {
    this.menu = menu;
    this.firstOffer = firstOffer;
    this.limit = limit;
  }

  void finish() {
    listOffers(firstOffer);
    screen.choiceCount = Math.min(limit, screen.choiceCount);
  }

  public void countJump() {
    if (++jumps == MAX_JUMPS) {
      throw new IllegalStateException("a million jumps without a decision");
    }
  }

  public void call(int callSite) {
    countJump();
    if (newCallCount + 1 == MAX_NESTED_CALLS) {
      throw new IllegalStateException("a thousand nested calls without a decision");
    }
    if (newCallCount == newCalls.length) {
      newCalls = Arrays.copyOf(newCalls, newCallCount * 2 + 2);
    }
    newCalls[newCallCount++] = callSite;
  }

  /** Leaves the innermost call, and gives its call site. */
  public int leaveCall() {
    if (newCallCount > 0) {
      return newCalls[--newCallCount];
    }
    if (keptCalls == 0) {
      throw new IllegalStateException("RETURN without a CALL");
    }
    return machine.calls[--keptCalls];
  }

  /** A number from {@code low} to {@code high}, both included and all equally likely. */
  public long roll(long low, long high) {
    if (low > high) {
      throw new IllegalStateException("random(" + low + ", " + high + ") has no possible result");
    }
    if (fixedRollsUsed < fixedRolls.length) {
      long fixed = fixedRolls[fixedRollsUsed++];
      if (fixed < low || fixed > high) {
        throw new IllegalStateException("random(" + low + ", " + high + ") cannot give " + fixed);
      }
      return fixed;
    }
    // Unsigned, so that the widest ranges work; drawing again instead of dividing leaves no bias.
    long widest = high - low;
    long draw;
    do {
      draw = nextBits() >>> Long.numberOfLeadingZeros(widest | 1);
    } while (Long.compareUnsigned(draw, widest) > 0);
    return low + draw;
  }

  /** SplitMix64, by Steele, Lea and Flood. Seeds and saves depend on it staying as it is. */
  private long nextBits() {
    dice += 0x9e3779b97f4a7c15L;
    long bits = (dice ^ dice >>> 30) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
    return bits ^ bits >>> 31;
  }

  /** Keeps part of a sum that is too long for one method. */
  public void keep(int slot, long value) {
    if (slot >= scratch.length) {
      scratch = Arrays.copyOf(scratch, slot * 2 + 2);
    }
    scratch[slot] = value;
  }

  public long kept(int slot) {
    return scratch[slot];
  }

  /** 1 or 0, without a branch. */
  public static int less(long left, long right) {
    long difference = left - right;
    return (int) ((difference ^ ((left ^ right) & (difference ^ left))) >>> 63);
  }

  /** 1 or 0, without a branch. */
  public static int differ(long left, long right) {
    return (int) (((left - right) | (right - left)) >>> 63);
  }

  public static long divide(long dividend, long divisor) {
    return checked(divisor) == -1 ? Math.negateExact(dividend) : dividend / divisor;
  }

  public static long remainder(long dividend, long divisor) {
    return dividend % checked(divisor);
  }

  private static long checked(long divisor) {
    if (divisor == 0) {
      throw new IllegalStateException("division by zero");
    }
    return divisor;
  }
}
