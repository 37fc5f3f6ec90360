package dev.storykiln.runtime.spi;

/**
 * Values as 64-bit words. A 32-bit integer is itself; any other has its kind in the high half and
 * its content in the low. Only a 64-bit integer cannot say what it is.
 *
 * <p>The content of a string is the entry of its text, and that of a list its only item or the
 * number of a constant. A negative content is the complement of a cell's index in the {@link Heap}.
 */
public final class Word {
  public static final int INT = 0;
  public static final int BOOLEAN = 1;
  public static final int FLOAT = 2;
  public static final int STRING = 3;
  public static final int LIST = 4;

  /** Holds the entry of an entry point. */
  public static final int TARGET = 5;

  /** Holds the index of a word of the state, or the complement of a slot of the call stack. */
  public static final int REFERENCE = 6;

  public static final int NOTHING = 7;

  /** Never a word's kind, but it has a bit in a mask of types like those above. */
  public static final int LONG = 8;

  /** The last piece of a whole line, after the values that it shows. It holds the line's entry. */
  public static final int LINE = 9;

  /** A piece that is one space, tab or newline, or else a {@link #MARK}. */
  public static final int BLANK = 10;

  /** A piece that holds 1 at the start of a tag, and 0 at its end. */
  public static final int TAG = 11;

  /**
   * A blank with this bit shows nothing. A story with translations prints one on each side of a
   * value in a line. The bits below it are a stamp of that line, then the value's position there.
   */
  public static final int MARK = 1 << 30;

  /** Is set in the stamp of a line that is all values, and which no other line has. */
  public static final int WORDLESS = 1 << 29;

  /**
   * The bits of a position, which is even. With all of them set, a mark follows each phrase of a
   * line with values, to show that those have their marks.
   */
  public static final int POSITION = (1 << 13) - 1;

  /** Is added to the mark after a value. */
  public static final int MARK_END = 1;

  public static final long FALSE = (long) BOOLEAN << Integer.SIZE;
  public static final long TRUE = FALSE + 1;
  public static final long NONE = (long) NOTHING << Integer.SIZE;
  public static final long TAG_END = (long) TAG << Integer.SIZE;
  public static final long TAG_START = TAG_END + 1;

  private Word() {}

  public static long of(int kind, int content) {
    return (long) kind << Integer.SIZE | (content & 0xffffffffL);
  }

  public static long of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public static long of(float value) {
    return of(FLOAT, Float.floatToIntBits(value));
  }

  public static int kind(long word) {
    return Math.max(INT, (int) (word >> Integer.SIZE));
  }

  public static boolean isInt(long word) {
    return word == (int) word;
  }

  /** An integer, a boolean or a float, as a float. */
  public static float toFloat(long word) {
    return kind(word) == FLOAT ? Float.intBitsToFloat((int) word) : (int) word;
  }

  static boolean isMark(long word) {
    return kind(word) == BLANK && (word & MARK) != 0;
  }

  /** Whether it is a string whose content is an entry. */
  public static boolean isPhrase(long word) {
    return word >> (Integer.SIZE - 1) == STRING << 1;
  }

  /** Whether it is a string or a list whose content is in the heap. */
  public static boolean isHandle(long word) {
    return (int) word < 0 && (kind(word) == STRING || kind(word) == LIST);
  }
}
