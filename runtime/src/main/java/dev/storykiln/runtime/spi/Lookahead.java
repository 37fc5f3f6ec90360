package dev.storykiln.runtime.spi;

/**
 * Finds where a line really ends, for a game that reads line by line. Glue can undo a newline, so
 * the step runs on past it, and is taken back to there if what follows is another line.
 */
final class Lookahead {
  private final Step step;

  /** All but the lines, which only grow unless glue joins on, and then there is no going back. */
  private final Screen screen = new Screen();

  private int lineCount;
  private final long[] words;
  private boolean looking;
  private long dice;
  private int fixedRollsUsed;

  Lookahead(Step step) {
    this.step = step;
    this.words = new long[step.words.length];
  }

  static boolean isNeeded(Screen screen) {
    return screen.pause != Screen.NONE && screen.lines.canRejoin();
  }

  /** Runs on from a pause for as long as that changes the last line, or prints nothing more. */
  void run(Program program) {
    Lines lines = step.screen.lines;
    looking = true;
    while (isNeeded(step.screen)) {
      remember();
      lines.rejoined = false;
      if (!runOn(program) || (!lines.rejoined && (hasMoreText() || !lines.canRejoin()))) {
        goBack();
        break;
      }
    }
    looking = false;
  }

  /** False if it was stopped by something that belongs to the next line, such as a story error. */
  private boolean runOn(Program program) {
    int entry = step.screen.pause;
    step.screen.pause = Screen.NONE;
    step.screen.capture = CallStack.EMPTY;
    step.screen.dropUnusedCaptures();
    try {
      program.run(step, entry);
      return true;
    } catch (Fault fault) {
      if (step.screen.lines.rejoined || step.inGame) {
        throw fault;
      }
      return false;
    }
  }

  private boolean hasMoreText() {
    Lines lines = step.screen.lines;
    return lines.count() > lineCount || lines.isOpen();
  }

  /** Stops the look if the call belongs to the next line. */
  void beforeCallingGame(boolean action) {
    if (looking && !step.screen.lines.rejoined && (action || hasMoreText())) {
      throw new Fault("the reader is not there yet");
    }
  }

  private void remember() {
    screen.copyFlow(step.screen);
    lineCount = step.screen.lines.count();
    System.arraycopy(step.words, 0, words, 0, words.length);
    dice = step.memory.dice.state;
    fixedRollsUsed = step.memory.dice.fixedUsed;
  }

  /** The journal stays right, since each of these words was in it or had not changed. */
  private void goBack() {
    step.screen.copyFlow(screen);
    step.screen.lines.truncate(lineCount);
    System.arraycopy(words, 0, step.words, 0, words.length);
    step.memory.dice.state = dice;
    step.memory.dice.fixedUsed = fixedRollsUsed;
  }

  void mark(Heap heap) {
    screen.mark(heap);
    heap.mark(words, words.length);
  }
}
