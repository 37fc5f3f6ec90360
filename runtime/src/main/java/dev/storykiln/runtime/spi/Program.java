package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.PageSource;

/**
 * One story's code and tables, as an engine supplies them.
 *
 * <p>All that has text, a row in the tables or a place in the code shares one numbering: the
 * story's <em>entries</em>.
 */
public abstract class Program implements PageSource {
  /** The revision of this package and of the tables. A story runs only on its own revision. */
  public static final int REVISION = 2;

  /** The release of Storykiln that this runtime belongs to. */
  public static final String RELEASE = "0.1.0";

  /** Stands for the top of the story where an entry is expected. */
  public static final int OPENING = -1;

  protected Program() {}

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
