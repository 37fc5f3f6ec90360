package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Program;
import dev.storykiln.runtime.spi.Step;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The half of a playthrough that moves it on. Each move happens whole or not at all. */
final class Game extends GameView {
  /** Null until the game asks for one, so that a plain step pays one test for all of them. */
  private @Nullable Watchers watchers;

  Game(Book book, long seed) {
    super(book, seed);
  }

  private Game(Game original) {
    super(original);
  }

  static Game open(Book book, long seed, long... fixedRolls) {
    Game game = new Game(book, seed);
    for (long roll : fixedRolls) {
      game.fixRoll(roll);
    }
    game.run(game.begin(), Program.OPENING);
    return game;
  }

  Game copyWithDice(long seed) {
    Game copy = new Game(this);
    copy.dice = seed;
    return copy;
  }

  @Override
  public Playthrough copy() {
    Game copy = new Game(this);
    if (watchers != null) {
      for (long roll : watchers.fixedRolls) {
        copy.fixRoll(roll);
      }
    }
    return copy;
  }

  @Override
  public byte[] save() {
    return new SaveWriter(this).write();
  }

  @Override
  public void choose(int index) {

    if (watchers == null) {
      take(index);
    } else {
      Game before = new Game(this);
      take(index);
      moved(before);
    }
  }

  /** Finds the entry twice, since holding it across the shortcut costs that a register. */
  private void take(int index) {
    if (!program.shortcut(this, choiceEntry(index))) {
      run(begin(), choiceEntry(index));
    }
  }

  @Override
  public void restart() {
    Game before = watchers == null ? this : new Game(this);
    Step step = begin();
    step.reset();
    run(step, Program.OPENING);
    moved(before);
  }

  @Override
  protected long restarted(int word) {
    long kept = texts.book.hasExternals ? symbols().external[word] : 0;
    return (words[word] & kept) | (texts.book.startingWords[word] & ~kept);
  }

  @Override
  public void setFlag(String name, boolean value) {
    long bit = Symbols.find(symbols().flags, "flag", name)[0];
    int word = (int) bit >>> 6;
    write(word, value ? words[word] | 1L << bit : words[word] & ~(1L << bit));
  }

  @Override
  public void setVariable(String name, long value) {
    long[] row = symbols().variable(name);
    if (value < row[1] || value > row[2]) {
      throw new IllegalArgumentException(
          name + " must be from " + row[1] + " to " + row[2] + ", not " + value);
    }
    write((int) row[0], value);
  }

  private void write(int word, long value) {
    long[] before = watchers == null ? words : words.clone();
    Step step = begin();
    keepLines(step);
    step.write(word, value);
    run(step, menuEntry());
    if (watchers != null) {
      watchers.announce(symbols(), before, words);
    }
  }

  void run(Step step, int entry) {
    if (watchers != null) {
      step.fixedRolls = watchers.fixedRolls;
      step.fixedRollsUsed = 0;
    }
    try {
      program.run(step, entry);
    } catch (ArithmeticException | IllegalStateException failure) {
      rollBack(step);
      // The JVM drops the messages of its own exceptions once they are frequent.
      String reason =
          failure instanceof ArithmeticException
              ? "overflow: the result does not fit in 64 bits"
              : failure.getMessage();
      throw new StoryException(texts.book.position(step.site) + ": " + reason);
    }
    commit(step);
    if (watchers != null && step.fixedRollsUsed > 0) {
      watchers.fixedRolls =
          Arrays.copyOfRange(step.fixedRolls, step.fixedRollsUsed, step.fixedRolls.length);
    }
  }

  private void moved(Game before) {
    if (watchers != null) {
      watchers.remember(before);
      watchers.announce(symbols(), before.words, words);
    }
  }

  private Watchers watchers() {
    if (watchers == null) {
      watchers = new Watchers();
    }
    return watchers;
  }

  @Override
  public void addListener(Listener listener) {
    watchers().listeners.add(listener);
  }

  @Override
  public void removeListener(Listener listener) {
    watchers().listeners.remove(listener);
    dropIdleWatchers();
  }

  @Override
  public void fixRoll(long result) {
    watchers().fixRoll(result);
  }

  @Override
  public void keepHistory(int steps) {
    watchers().limitHistory(steps);
    dropIdleWatchers();
  }

  private void dropIdleWatchers() {
    if (watchers().idle()) {
      watchers = null;
    }
  }

  @Override
  public boolean canUndo() {
    return watchers != null && !watchers.history.isEmpty();
  }

  @Override
  public boolean undo() {
    if (!canUndo()) {
      return false;
    }
    long[] before = words.clone();
    become(watchers().history.removeLast());
    watchers().announce(symbols(), before, words);
    return true;
  }
}
