package dev.storykiln.runtime.spi;

/**
 * The lasting identity of a piece of state or a place, as saves of format 1 spell it: a kind, each
 * of the author's names after {@link #NAME}, then perhaps {@link #MARKS} and marks. Saves depend on
 * these constants.
 *
 * <p>A mark stands for something that an edit may leave alone, such as a choice's text. It is a
 * letter for its rank, then a hash. The letter is a capital if the mark tells its owner apart from
 * everything else of its kind that has the same names; from {@link #ANYWHERE} on, whatever names.
 */
public final class Anchor {
  public static final char SEPARATOR = '\u001d';
  public static final char MARKS = '\u001e';
  public static final char NAME = '\u001f';
  public static final int MARK_LENGTH = 7;

  /** The ranks of marks, from the most telling. The last two move play, and are reported. */
  public static final String RANKS = "NTSWXP";

  public static final char OWN_NAME = 'N';
  public static final char TEXT = 'T';
  public static final char SHAPE = 'S';
  public static final char TWIN = 'W';
  public static final char ANYWHERE = 'X';
  public static final char POSITION = 'P';

  public static final String MENU = "menu";
  public static final String CALL = "call";
  public static final String LABEL = "label";
  public static final String LINE = "line";
  public static final String VALUE = "value";

  /** The state's anchors come in groups for this many words. */
  public static final int GROUP_WORDS = 8;

  /** The columns of the page that says where the anchors are. */
  public static final int FIRST_VARIABLE = 0;

  public static final int FIRST_PROPERTY = 1;
  public static final int RENAMES = 2;
  public static final int ENTRY_PAGE = 3;
  public static final int GROUP_PAGE = 4;

  private Anchor() {}
}
