package dev.storykiln.runtime.spi;

import java.util.Arrays;

/**
 * The pending calls and the locals of the running step. A frame is a header, which names the call
 * site and says how many of the caller's slots lie below it, and then the callee's locals.
 *
 * <p>A choice, a thread and a pause each keep a <em>capture</em> of it in their screen. So that a
 * deep stack costs a step no more than a shallow one, its lower part is <em>settled</em>: held once
 * by the machine, and copied here only when the step returns into it or writes to it.
 */
public final class CallStack {
  /** The capture of a stack without calls and without live locals. */
  public static final int EMPTY = 0;

  /** The site of a call that the game has made. */
  public static final int GAME = -1;

  /** A capture's floor, base, first slot and end. The slots from the first to the end follow. */
  private static final int HEADING = 4;

  private static final int FLOOR = 0;
  private static final int BASE = 1;
  private static final int FIRST = 2;
  private static final int END = 3;

  /** Keeps the high half of a header clear of every kind of value. */
  private static final int HEADER_KIND = 16;

  private static final int MOST_CAPTURED = 1 << 24;

  /** The running call's locals are the slots from {@link #base} on. */
  public long[] slots;

  public int base;

  /** The slots below this are as they were settled, and need not be in the array. */
  private int floor;

  private long[] settled = {};
  private final int frameSize;

  CallStack(int frameSize) {
    this.frameSize = frameSize;
    this.slots = new long[frameSize + 1];
  }

  void clear() {
    floor = 0;
    base = 0;
  }

  /** Gives locals the 0 that they start with. */
  public void clearLocals(int count) {
    Arrays.fill(slots, base, base + count, 0);
  }

  /** Starts a call, above the caller's first {@code kept} slots. */
  public void push(int site, int kept) {
    base += kept + 1;
    reserve();
    slots[base - 1] = Word.of(HEADER_KIND + kept, site);
  }

  private void reserve() {
    if (base + frameSize > slots.length) {
      slots = Arrays.copyOf(slots, (base + frameSize) * 2);
    }
  }

  /** Ends the innermost call, and gives its site. */
  int pop() {
    if (base == 0) {
      throw new Fault("there is no call to return from");
    }
    long header = slots[base - 1];
    base -= kept(header) + 1;
    reach(base - 1);
    return (int) header;
  }

  /** The number of its caller's slots that lie below a frame's header. */
  public static int kept(long header) {
    return Word.kind(header) - HEADER_KIND;
  }

  /** Brings a slot, and all above it, into the array. */
  void reach(int slot) {
    if (slot < floor && floor > 0) {
      int lowest = Math.max(0, slot);
      System.arraycopy(settled, lowest, slots, lowest, floor - lowest);
      floor = lowest;
    }
  }

  /** Records the stack with the running call's first {@code live} slots. */
  public int capture(Screen screen, int live) {
    int end = base + live;
    if (end == 0) {
      return EMPTY;
    }
    WordList captures = screen.captures;
    if (captures.size > MOST_CAPTURED) {
      throw new Fault("too many choices and threads deep inside calls, without a decision");
    }
    int capture = captures.size + 1;
    captures.add(floor);
    captures.add(base);
    captures.add(floor);
    captures.add(end);
    captures.add(slots, floor, end);
    return capture;
  }

  /** Goes back to a capture, whose lower part is that of the given machine. */
  void restore(Machine machine, Screen screen, int capture) {
    if (capture == EMPTY) {
      clear();
      return;
    }
    long[] words = screen.captures.words;
    int at = capture - 1;
    settled = machine.settled;
    floor = (int) words[at + FLOOR];
    base = (int) words[at + BASE];
    reserve();
    int from = at + HEADING + floor - (int) words[at + FIRST];
    System.arraycopy(words, from, slots, floor, (int) words[at + END] - floor);
  }

  /**
   * Moves what all of a screen's captures have in common below their innermost frames into the
   * settled part, and gives that.
   */
  static long[] settle(long[] settled, Screen screen) {
    long[] words = screen.captures.words;
    int floor = (int) words[FLOOR];
    int first = HEADING + floor - (int) words[FIRST];
    int shared = Integer.MAX_VALUE;
    for (int at = 0; at < screen.captures.size; at = next(words, at)) {
      int own = at + HEADING + floor - (int) words[at + FIRST];
      int most =
          words[at + FLOOR] == floor ? Math.min(shared, (int) words[at + BASE] - 1 - floor) : 0;
      shared = 0;
      while (shared < most && words[own + shared] == words[first + shared]) {
        shared++;
      }
    }
    if (shared == 0) {
      return settled;
    }
    long[] grown =
        floor + shared <= settled.length ? settled : Arrays.copyOf(settled, (floor + shared) * 2);
    System.arraycopy(words, first, grown, floor, shared);
    for (int at = 0; at < screen.captures.size; at = next(words, at)) {
      words[at + FLOOR] += shared;
    }
    return grown;
  }

  private static int next(long[] captures, int at) {
    return at + HEADING + (int) (captures[at + END] - captures[at + FIRST]);
  }

  /** Where a capture ends in its screen's list. */
  static int endOf(Screen screen, int capture) {
    return capture == EMPTY ? 0 : next(screen.captures.words, capture - 1);
  }

  /** The base of the innermost frame of a capture. */
  static int baseOf(Screen screen, int capture) {
    return capture == EMPTY ? 0 : (int) screen.captures.words[capture - 1 + BASE];
  }

  /** All slots of a capture, from the outermost frame on. */
  static long[] slotsOf(long[] settled, Screen screen, int capture) {
    if (capture == EMPTY) {
      return new long[0];
    }
    long[] words = screen.captures.words;
    int at = capture - 1;
    int floor = (int) words[at + FLOOR];
    long[] all = Arrays.copyOf(settled, (int) words[at + END]);
    System.arraycopy(
        words, at + HEADING + floor - (int) words[at + FIRST], all, floor, all.length - floor);
    return all;
  }
}
