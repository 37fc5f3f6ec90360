package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.PageSource;
import java.lang.ref.WeakReference;

/**
 * One story's code and tables, as an engine supplies them.
 *
 * <p>All that has text, a row in the tables or a place in the code shares one numbering: the
 * story's <em>entries</em>.
 */
public abstract class Program implements PageSource {
  /** The revision of this package and of the tables. A story runs only on its own revision. */
  public static final int REVISION = 3;

  /** The release of Storykiln that this runtime belongs to. */
  public static final String RELEASE = "0.1.0";

  /** Stands for the top of the story where an entry is expected. */
  public static final int OPENING = -1;

  /** Steps by a hash of their threads. Weak, since each keeps the last game that it served. */
  private final WeakReference<?>[] steps = new WeakReference<?>[64];

  protected Program() {}

  /** The present thread's step. Players share it, as it is larger than most of their games. */
  final Step stepFor(Machine machine) {
    int slot = Thread.currentThread().hashCode() & (steps.length - 1);
    WeakReference<?> kept = steps[slot];
    Step step = kept == null ? null : (Step) kept.get();
    if (step == null || !step.isFree()) {
      step = new Step(machine);
      steps[slot] = new WeakReference<>(step);
    }
    return step;
  }

  /**
   * Runs to the next decision or pause: from the opening, a choice, an entry point, a pause, or a
   * menu to offer afresh.
   */
  public abstract void run(Step step, int entry);

  /** Whether {@link #run} can take a choice. If not, {@link #shortcut} always can. */
  public boolean hasCode(int choice) {
    return true;
  }

  /** Takes a choice that needs no {@link Step}, or changes nothing and returns false. */
  public boolean shortcut(Machine machine, int choice) {
    return false;
  }

  /** The menu that a shortcut ended on, by the number that it gave {@link Machine#arrive}. */
  public int shortcutMenu(int shortcut) {
    throw new UnsupportedOperationException();
  }

  public int shortcutLineCount(int shortcut) {
    throw new UnsupportedOperationException();
  }

  /** The entry of a line that a shortcut showed. */
  public int shortcutLine(int shortcut, int index) {
    throw new UnsupportedOperationException();
  }
}
