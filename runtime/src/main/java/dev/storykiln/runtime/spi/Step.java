package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.StoryHeader;
import org.jspecify.annotations.Nullable;

/**
 * All that a story can do between two decisions. Nothing shows in the {@link Machine} unless the
 * step succeeds: writes are journalled, and the rest is a screen that is handed over at the end.
 *
 * <p>It belongs to a thread, and serves each playthrough of one story that the thread moves.
 *
 * <p>A method that gives an entry says where play goes on, or with {@link Screen#NONE} that the
 * step is over.
 */
public final class Step {
  public static final int MAX_JUMPS = 1_000_000;

  /** A long step frees what it has built and dropped every so many jumps. */
  private static final int JUMPS_PER_CHECK = 1_000;

  private static final int SHALLOW = 32;

  /** The state, changed through {@link #write} unless there is a snapshot. */
  public long[] words;

  /** Arguments, a result, and parts of long expressions. */
  public final long[] registers;

  public final CallStack stack;
  public Memory memory;

  /** The source line to blame for a failure, counted through all of the story's files. */
  public int site;

  /** Choices that are not yet in the screen's list: a bit each, from some entry. */
  public long offers;

  /** The operands of the shared code that is running: a page, and where they start in it. */
  public int[] operands = {};

  public int row;

  public Screen screen = new Screen();

  Machine machine;
  private final Journal journal = new Journal();
  private final Thread owner = Thread.currentThread();

  /** A step that has failed is in no fit state, and a runaway may have grown its buffers. */
  private boolean failed;

  /** Set while the game's own code runs, whose exceptions are not the story's fault. */
  boolean inGame;

  private @Nullable Lookahead lookahead;

  private long diceAtStart;
  private int fixedRollsAtStart;
  private int jumpsUntilCheck;

  /** The jumps that are still allowed after the next check. */
  private int jumpsAfterCheck;

  private int nestedCalls;
  private final int callLimit;

  Step(Machine machine) {
    this.machine = machine;
    memory = machine.memory;
    words = memory.words;
    StoryHeader header = memory.tables.header;
    registers = new long[header.registerCount];
    stack = new CallStack(header.frameSize);
    callLimit = header.callLimit;
    journal.words = words;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isFree() {
    return owner == Thread.currentThread() && !inGame && !failed;
  }

  @SuppressWarnings("ReferenceEquality")
  private void serve(Machine next) {
    if (machine != next) {
      machine = next;
      memory = next.memory;
      words = memory.words;
      journal.words = words;
    }
  }

  void begin(Machine next) {
    serve(next);
    screen.clear();
    journal.clear();
    diceAtStart = memory.dice.state;
    fixedRollsAtStart = memory.dice.fixedUsed;
    jumpsUntilCheck = JUMPS_PER_CHECK;
    jumpsAfterCheck = MAX_JUMPS - JUMPS_PER_CHECK;
    nestedCalls = 0;
  }

  void undo() {
    failed = true;
    journal.undo();
    memory.dice.state = diceAtStart;
    memory.dice.fixedUsed = fixedRollsAtStart;
  }

  /** From here on, the words may be written directly. */
  public void takeSnapshot() {
    journal.takeSnapshot();
  }

  public void write(int word, long value) {
    journal.write(word, value);
  }

  public void setFlag(int bit, boolean value) {
    long rest = words[bit >>> 6] & ~(1L << bit);
    write(bit >>> 6, value ? rest | 1L << bit : rest);
  }

  /** A reference to one of the running call's locals. */
  public long address(int slot) {
    return Word.of(Word.REFERENCE, ~(stack.base + slot));
  }

  long load(long reference) {
    int index = indexOf(reference);
    return index >= 0 ? words[index] : stack.slots[~index];
  }

  public void store(long reference, long value) {
    int index = indexOf(reference);
    if (index >= 0) {
      write(index, value);
    } else {
      stack.slots[~index] = value;
    }
  }

  private int indexOf(long reference) {
    if (Word.kind(reference) != Word.REFERENCE) {
      throw new Fault("a ref parameter has not been given a variable");
    }
    if ((int) reference < 0) {
      stack.reach(~(int) reference);
    }
    return (int) reference;
  }

  /** Puts the story's state back to its start. The dice and the externals stay. */
  public void reset() {
    takeSnapshot();
    memory.tables.header.restart(words, memory.presets);
    clearStack();
  }

  void clearStack() {
    stack.clear();
    stack.clearLocals(memory.tables.header.frameSize);
    nestedCalls = 0;
  }

  /** Prints a value of any type. */
  public void print(long value) {
    memory.strings().print(value, screen.lines);
  }

  /** Adds a choice of a fixed menu. */
  public void offer(int entry) {
    screen.addChoice(entry, Screen.OWN_TEXT);
  }

  /** Adds a choice that goes on with the pending calls and so many locals as they are now. */
  public void offer(int entry, int live, long text) {
    screen.addChoice(Screen.resumption(entry, stack.capture(screen, live)), text);
  }

  public void offerFallback(int entry, int live) {
    if (screen.fallbackCount++ == 0) {
      screen.fallback = Screen.resumption(entry, stack.capture(screen, live));
    }
  }

  public int offered() {
    return screen.choiceCount + Long.bitCount(offers);
  }

  /** Hands over the {@link #offers}, which count from an entry and keep so many locals. */
  public void listOffers(int first, int live) {
    if (offers != 0) {
      screen.addChoices(first, offers, stack.capture(screen, live));
      offers = 0;
    }
  }

  /** Ends the step on the first {@code limit} choices of the list and the {@link #offers}. */
  public void await(int menu, int firstOffer, int limit, int live) {
    Screen done = screen;
    done.addChoices(firstOffer, offers, CallStack.EMPTY);
    offers = 0;
    done.choiceCount = Math.min(limit, done.choiceCount);
    done.capture = stack.capture(done, live);
    done.menu = menu;
    done.fixed = true;
    done.forks.size = 0;
  }

  /** Ends a thread, takes a fallback, or ends the step on the choices that were offered. */
  public int finish(int menu) {
    Screen done = screen;
    if (done.forks.size > 0) {
      return resume(done, done.forks.words[--done.forks.size]);
    }
    if (done.choiceCount == 0 && done.fallbackCount > 0) {
      countJump();
      done.fallbackCount = 0;
      return resume(done, done.fallback);
    }
    done.menu = menu;
    done.fixed = false;
    return Screen.NONE;
  }

  int resume(Screen from, long resumption) {
    stack.restore(machine, from, Screen.captureOf(resumption));
    return (int) resumption;
  }

  /** Ends the step between two lines. */
  public void pause(int entry) {
    pause(entry, memory.tables.header.frameSize);
  }

  void pause(int entry, int live) {
    screen.pause = entry;
    screen.capture = stack.capture(screen, live);
    screen.fixed = false;
  }

  void lookAhead(Program program) {
    if (lookahead == null) {
      lookahead = new Lookahead(this);
    }
    lookahead.run(program);
  }

  public void countJump() {
    if (--jumpsUntilCheck == 0) {
      checkLongStep();
    }
  }

  private void checkLongStep() {
    if (jumpsAfterCheck == 0) {
      throw new Fault("a million jumps without a decision");
    }
    jumpsUntilCheck = Math.min(JUMPS_PER_CHECK, jumpsAfterCheck);
    jumpsAfterCheck -= jumpsUntilCheck;
    memory.collectIfDue(this);
  }

  /** Passes on a new string. Long ones could fill the JVM before the next check, so it moves up. */
  long built(long string) {
    if (Word.isHandle(string) && memory.heap().isOverdue()) {
      jumpsAfterCheck += jumpsUntilCheck - 1;
      jumpsUntilCheck = 1;
    }
    return string;
  }

  /**
   * Starts a call, above the caller's first {@code kept} slots.
   *
   * @return whether calls nest so little that this one may also use the JVM's stack
   */
  public boolean call(int callSite, int kept) {
    countJump();
    if (++nestedCalls == callLimit) {
      throw new Fault(callLimit + " nested calls without a decision");
    }
    stack.push(callSite, kept);
    return nestedCalls < SHALLOW;
  }

  /** Leaves the innermost call, and gives its site. */
  public int leaveCall() {
    nestedCalls = Math.max(0, nestedCalls - 1);
    return stack.pop();
  }

  /** Starts a thread, and tells the same as {@link #call}. */
  public boolean fork(int forkSite, int live) {
    countJump();
    screen.forks.add(Screen.resumption(forkSite, stack.capture(screen, live)));
    return screen.forks.size < SHALLOW;
  }

  /** The entry that a divert through a variable goes to. */
  public int dispatch(long target) {
    countJump();
    if (Word.kind(target) != Word.TARGET) {
      throw new Fault("cannot divert to " + Operators.describe(target));
    }
    return (int) target;
  }

  public long roll(long low, long high) {
    return memory.dice.roll(low, high);
  }

  /** Sets one of a run of flags that is clear, and gives its position from 1. */
  public long draw(int firstBit, int count) {
    int end = firstBit + count;
    int left = 0;
    for (int word = firstBit >>> 6; word << 6 < end; word++) {
      left += Long.bitCount(~words[word] & runMask(word, firstBit, end));
    }
    int bit =
        memory.dice.hasFixedRoll() || left == 0
            ? firstBit + (int) roll(1, count) - 1
            : clearBit(firstBit, (int) roll(1, left) - 1);
    if (left > 1) {
      setFlag(bit, true);
    } else {
      for (int word = firstBit >>> 6; word << 6 < end; word++) {
        write(word, words[word] & ~runMask(word, firstBit, end));
      }
    }
    return bit - firstBit + 1L;
  }

  /** The bits of a word that lie in a run of flags. */
  private static long runMask(int word, int first, int end) {
    return (word == first >>> 6 ? -1L << first : -1L) & (word == end >>> 6 ? ~(-1L << end) : -1L);
  }

  /** Finds a clear flag from a first one on, after so many others. */
  private int clearBit(int first, int skipped) {
    int word = first >>> 6;
    long clear = ~words[word] & -1L << first;
    int rest = skipped;
    while (rest >= Long.bitCount(clear)) {
      rest -= Long.bitCount(clear);
      clear = ~words[++word];
    }
    for (; rest > 0; rest--) {
      clear &= clear - 1;
    }
    return (word << 6) + Long.numberOfTrailingZeros(clear);
  }

  /** Calls a function of the game with the first registers, and leaves its answer in the first. */
  public void callGame(int function) {
    Host host = memory.host;
    if (!host.isBound(function)) {
      String name = memory.tables.symbols().functions.get(function).name;
      throw new Fault("the game has not bound the function " + name);
    }
    boolean action = host.isAction(function);
    if (lookahead != null) {
      lookahead.beforeCallingGame(action);
    }
    if (action) {
      screen.lines.seal();
    }
    registers[0] = memory.callGame(function, this);
  }

  public void fail(String problem) {
    throw new Fault(problem);
  }

  void mark(Heap heap) {
    journal.mark(heap);
    screen.mark(heap);
    heap.mark(registers, registers.length);
    heap.mark(
        stack.slots, Math.min(stack.slots.length, stack.base + memory.tables.header.frameSize));
    if (lookahead != null) {
      lookahead.mark(heap);
    }
  }
}
