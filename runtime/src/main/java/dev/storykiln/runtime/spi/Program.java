package dev.storykiln.runtime.spi;

/**
 * One story's code and tables, as an engine supplies them.
 *
 * <p>Menus, choices, call sites, arrivals at locations and lines share one numbering, in that
 * order: the story's <em>entries</em>.
 */
public abstract class Program {
  /** The revision of this package and of the tables. A story runs only on its own revision. */
  public static final int REVISION = 1;

  /** The release of Storykiln that this runtime belongs to. */
  public static final String RELEASE = "0.1.0";

  /** Stands for the top of the story where an entry is expected. */
  public static final int OPENING = -1;

  /** A page of a table holds this many entries, and loads on first use. */
  public static final int PAGE_ENTRIES = 128;

  protected Program() {}

  /** Returns one page of the story's tables, as {@link Packing} wrote it. */
  public abstract String page(int number);

  /**
   * Runs to the next decision: from the opening, a choice, an arrival, or a menu to offer afresh.
   */
  public abstract void run(Step step, int entry);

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
