package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.Tables;
import java.util.Arrays;

/**
 * Where one conversation stands, and the moves that take it on. Each happens whole or not at all.
 */
public final class Machine {
  /** A resolved menu holds each offered choice's place in this many bits, the first lowest. */
  public static final int PLACE_BITS = 3;

  /** A resolved menu holds at most this many places, and above them their count. */
  public static final int PLACES = 4;

  private static final int NO_SHORTCUT = -1;
  private static final long[] NOTHING = {};

  /** Captures that are smaller than this are not worth settling. */
  private static final int SETTLE_FROM = 64;

  public final long[] words;
  public final Memory memory;
  private final Program program;

  private int choiceCount;

  /** The shortcut that led here. Without one, the screen holds the lines and the menu. */
  private int shortcut = NO_SHORTCUT;

  /**
   * The entry that the places count from, or {@link Screen#NONE} if the screen lists its choices.
   */
  private int firstChoice = Screen.NONE;

  private int places;
  private Screen screen;

  /** The part of the screen's lines that the game sees: all, or the one that it is reading. */
  private int firstLine;

  private int lineCount;

  /** The lower part of the {@link CallStack}. */
  long[] settled = NOTHING;

  Machine(Memory memory, Screen screen) {
    this.memory = memory;
    this.words = memory.words;
    this.program = memory.program;
    this.screen = screen;
  }

  Machine(Memory memory, Machine original) {
    this(memory, original.screen);
    become(original);
  }

  void become(Machine other) {
    screen = other.screen.sharedCopy();
    settled = other.settled.length == 0 ? NOTHING : other.settled.clone();
    firstLine = other.firstLine;
    lineCount = other.lineCount;
    arrive(other.shortcut, other.firstChoice, other.places);
    choiceCount = other.choiceCount;
  }

  /** Leaves it nowhere, without lines or choices. */
  public void close() {
    become(new Machine(memory, new Screen()));
  }

  /** False before its first move, and once it is closed. */
  public boolean isSomewhere() {
    return menu() != Tables.NOWHERE || isPaused();
  }

  /** Ends a {@link Program#shortcut} on a resolved menu, whose places count from a choice. */
  public void arrive(int shortcut, int firstChoice, int places) {
    this.shortcut = shortcut;
    this.firstChoice = firstChoice;
    this.places = places;
    this.choiceCount = places >>> (PLACES * PLACE_BITS);
  }

  /** The entry of the menu that the screen ends on. */
  public int menu() {
    return shortcut == NO_SHORTCUT ? screen.menu : program.shortcutMenu(shortcut);
  }

  public int choiceCount() {
    return choiceCount;
  }

  public int choiceEntry(int index) {
    if (index < 0 || index >= choiceCount) {
      throw outOfRange("choice", index, choiceCount);
    }
    if (firstChoice == Screen.NONE) {
      return (int) screen.choice(index);
    }
    return firstChoice + Screen.place(places, index);
  }

  /** The string that an offered choice shows, or {@link Screen#OWN_TEXT}. */
  public long choiceText(int index) {
    return firstChoice == Screen.NONE ? screen.choiceText(index) : Screen.OWN_TEXT;
  }

  public int lineCount() {
    return shortcut == NO_SHORTCUT ? lineCount : program.shortcutLineCount(shortcut);
  }

  private void requireLine(int index) {
    if (index < 0 || index >= lineCount()) {
      throw outOfRange("line", index, lineCount());
    }
  }

  /** False if it is quick to tell that a line has no tags. */
  public boolean mayHaveTags(int index) {
    requireLine(index);
    return shortcut != NO_SHORTCUT || screen.lines.tagged;
  }

  /** The last of a line's pieces, which for a whole line says all but its values. */
  public long lastPiece(int index) {
    requireLine(index);
    return shortcut == NO_SHORTCUT
        ? screen.lines.pieces[lineEnd(index) - 1]
        : Word.of(Word.LINE, program.shortcutLine(shortcut, index));
  }

  /** A shortcut's line shows the state as it is now, since the shortcut wrote nothing after it. */
  public long[] shortcutPieces(int index) {
    long last = lastPiece(index);
    long[] captures = memory.tables.line((int) last).captures;
    long[] pieces = new long[captures.length + 1];
    for (int i = 0; i < captures.length; i++) {
      pieces[i] = words[(int) captures[i]];
    }
    pieces[captures.length] = last;
    return pieces;
  }

  /** Records the values of a shortcut's lines, before another conversation changes them. */
  public void leaveShortcut() {
    if (!hasPieces()) {
      refresh();
    }
  }

  /** False after a shortcut, when the next methods do not apply. */
  public boolean hasPieces() {
    return shortcut == NO_SHORTCUT;
  }

  /** Holds the pieces of the lines that have values or are built from several. */
  public long[] pieces() {
    return screen.lines.pieces;
  }

  public int lineStart(int index) {
    return screen.lines.start(firstLine + index);
  }

  public int lineEnd(int index) {
    return screen.lines.end(firstLine + index);
  }

  private static IndexOutOfBoundsException outOfRange(String what, int index, int count) {
    return new IndexOutOfBoundsException("no " + what + " " + index + ": the screen has " + count);
  }

  /** Whether play stands between two lines, with the decision still ahead. */
  public boolean isPaused() {
    return shortcut == NO_SHORTCUT && (screen.pause != Screen.NONE || hasUnreadLines());
  }

  private boolean hasUnreadLines() {
    return firstLine + lineCount < screen.lines.count();
  }

  int unreadLines() {
    return Math.max(0, screen.lines.count() - firstLine - lineCount);
  }

  Screen screen() {
    return screen;
  }

  /** Takes a choice, in a game that reads whole screens. */
  public void choose(int index) {
    // The entry is found twice, because keeping it across the shortcut would take a register that
    // the shortcut's code needs.
    if (!program.shortcut(this, choiceEntry(index))) {
      runChoice(index);
    }
  }

  /** Takes a choice, in a game that reads line by line. */
  public void chooseAndPause(int index) {
    if (program.hasCode(choiceEntry(index))) {
      runChoice(index);
      return;
    }
    // Such a choice does all its writing before its lines, so those only need holding back.
    int decision = menu();
    choose(index);
    if (lineCount() > 0) {
      Step step = beginAtMenu();
      step.screen.menu = decision;
      step.pause(menu());
      commit(step, 0);
    }
  }

  private void runChoice(int index) {
    int entry = choiceEntry(index);
    Step step = memory.begin(this);
    boolean own = shortcut == NO_SHORTCUT && !screen.fixed;
    step.stack.restore(this, screen, own ? Screen.captureOf(screen.choice(index)) : screen.capture);
    run(step, entry);
  }

  /** Opens a step with no pending calls, for {@link #run}. */
  public Step begin() {
    Step step = memory.begin(this);
    step.clearStack();
    Arrays.fill(step.registers, 0);
    return step;
  }

  /** Opens a step that has the lines and the pending calls of the present fixed menu. */
  private Step beginAtMenu() {
    Step step = memory.begin(this);
    if (shortcut == NO_SHORTCUT) {
      step.screen.lines.copy(screen.lines);
    } else {
      for (int i = 0; i < lineCount(); i++) {
        long[] pieces = shortcutPieces(i);
        step.screen.lines.add(pieces, 0, pieces.length);
      }
    }
    step.stack.restore(this, screen, screen.capture);
    return step;
  }

  /** Runs an open step from an entry to the next decision or pause. */
  public void run(Step step, int entry) {
    execute(step, entry, memory.lineByLine);
    commit(step, 0);
  }

  /** Writes a word of the state, after which a fixed menu is offered afresh. */
  public void write(int word, long value) {
    if (isAtFixedMenu() && !memory.isCallingGame()) {
      Step step = beginAtMenu();
      step.write(word, value);
      offerAfresh(step);
    } else {
      Step step = memory.begin(this);
      step.write(word, value);
      memory.collectIfDue(step);
    }
  }

  /** Offers a fixed menu afresh, after something else has changed the state. */
  public void refresh() {
    if (isAtFixedMenu()) {
      offerAfresh(beginAtMenu());
    }
  }

  private boolean isAtFixedMenu() {
    return shortcut != NO_SHORTCUT || screen.fixed;
  }

  private void offerAfresh(Step step) {
    execute(step, menu(), false);
    commit(step, firstLine);
  }

  /** Shows the next line, or else goes on to the decision and tells that there was none. */
  public boolean nextLine() {
    if (!isPaused()) {
      return false;
    }
    if (hasUnreadLines()) {
      show(firstLine + 1);
      return true;
    }
    Step step = memory.begin(this);
    step.screen.copyFlow(screen);
    step.screen.pause = Screen.NONE;
    step.screen.capture = CallStack.EMPTY;
    step.screen.dropUnusedCaptures();
    step.stack.restore(this, screen, screen.capture);
    execute(step, screen.pause, true);
    step.screen.lines.finish();
    boolean more = step.screen.lines.count() > 0;
    if (!more) {
      step.screen.lines.copy(screen.lines);
    }
    commit(step, more ? 0 : firstLine);
    return more;
  }

  /** A machine for running a function of the story, whose lines no conversation shows. */
  public Machine aside() {
    Screen blank = new Screen();
    // The function can offer nothing, but it can count what this conversation has offered.
    blank.fallbackCount = screen.choiceCount + screen.fallbackCount;
    return new Machine(memory, blank);
  }

  /** Runs a function in an open step that has its arguments, and gives its result. */
  public long call(Step step, int entry) {
    step.stack.push(CallStack.GAME, 0);
    step.stack.clearLocals(memory.tables.header.frameSize);
    step.screen.fallbackCount = screen.fallbackCount;
    step.screen.lines.beginFunction();
    execute(step, entry, false);
    step.screen.lines.endFunction();
    long result = step.registers[0];
    step.screen.fixed = false;
    commit(step, 0);
    lineCount = screen.lines.count();
    return result;
  }

  private void execute(Step step, int entry, boolean pausing) {
    boolean done = false;
    try {
      step.screen.lines.pausing = pausing;
      if (pausing) {
        runToPause(step, entry);
      } else {
        program.run(step, entry);
      }
      done = true;
    } catch (Fault fault) {
      throw memory.host.report(fault, step.site);
    } catch (ArithmeticException overflow) {
      throw step.inGame
          ? overflow
          : memory.host.report(
              new Fault("overflow: the result does not fit in 64 bits"), step.site);
    } finally {
      if (!done) {
        step.undo();
      }
    }
  }

  private void runToPause(Step step, int entry) {
    step.screen.menu = menu();
    program.run(step, entry);
    if (Lookahead.isNeeded(step.screen)) {
      step.lookAhead(program);
    }
  }

  void commit(Step step, int shownLine) {
    Screen done = step.screen;
    done.lines.finish();
    if (done.captures.size >= SETTLE_FROM) {
      settled = CallStack.settle(settled, done);
    }
    step.screen = screen.shared ? new Screen() : screen;
    screen = done;
    shortcut = NO_SHORTCUT;
    firstChoice = done.firstChoice;
    places = done.places;
    if (memory.lineByLine) {
      show(shownLine);
    } else {
      lineCount = done.lines.count();
      choiceCount = done.choiceCount;
    }
    memory.collectIfDue(step);
  }

  private void show(int line) {
    firstLine = line;
    lineCount = Math.min(1, screen.lines.count());
    choiceCount = isPaused() ? 0 : screen.choiceCount;
  }

  void mark(Heap heap) {
    screen.mark(heap);
    heap.mark(settled, settled.length);
  }
}
