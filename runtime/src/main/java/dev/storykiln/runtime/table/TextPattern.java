package dev.storykiln.runtime.table;

/** Text with gaps for values. */
public final class TextPattern {
  /** One more than there are gaps: the text before, between and after them. */
  public static final int LITERALS = 0;

  /**
   * For each gap: {@link #FIXED}, {@link #LIVE} or {@link #CAPTURED}, perhaps with {@link #WIDE}.
   */
  public static final int SOURCES = 1;

  public static final int OPERANDS = 2;

  /** The operand is the value. */
  public static final int FIXED = 0;

  /** The operand is the index of a word of the state. */
  public static final int LIVE = 1;

  /** The operand counts back through the values that a line recorded, from 1. */
  public static final int CAPTURED = 2;

  /** The value is a 64-bit integer, which has no room to say so itself. */
  public static final int WIDE = 4;

  public final String[] literals;
  public final long[] sources;
  public final long[] operands;

  /** Room for the literals and for short values. */
  public final int usualLength;

  TextPattern(Row row) {
    literals = Packing.unpack(row.text(LITERALS));
    sources = row.numbers(SOURCES);
    operands = row.numbers(OPERANDS);
    usualLength = row.text(LITERALS).length() + 10 * sources.length;
  }
}
