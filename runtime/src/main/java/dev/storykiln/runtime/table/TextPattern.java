package dev.storykiln.runtime.table;

/** Text with gaps for values. */
public final class TextPattern {
  /** One more than there are gaps: the text before, between and after them. */
  public static final int LITERALS = 0;

  /** For each gap: one of {@link #FIXED} to {@link #PRINTED}, and any of the bits above those. */
  public static final int SOURCES = 1;

  public static final int OPERANDS = 2;

  /**
   * Only a translation has them: {@link #STEP_FIELDS} numbers for each gap, of which the first says
   * what it does. The first literal is then no part of the result.
   */
  public static final int STEPS = 3;

  /** The words that steps compare values with. */
  public static final int KEYS = 4;

  /**
   * For a phrase that is translated along with others: its line's stamp and its position, as in a
   * mark, plus 1 if the line has values. Its first literal is the phrase as written.
   */
  public static final int SLOT = 5;

  /** The entry of the phrase whose pattern has the steps for that line. */
  public static final int HEAD = 6;

  /** The operand is the value. */
  public static final int FIXED = 0;

  /** The operand is the index of a word of the state. */
  public static final int LIVE = 1;

  /** The operand counts back through the values that a line recorded, from 1. */
  public static final int CAPTURED = 2;

  /** The operand is the index of a bit of the state. */
  public static final int FLAG = 3;

  /** The operand is the position of a value that was printed between marks. */
  public static final int PRINTED = 4;

  /** The mask of those above. */
  public static final int SOURCE = 7;

  /** The value is a 64-bit integer, which has no room to say so itself. */
  public static final int WIDE = 8;

  /** The value is for the game, and is never translated. */
  public static final int WRITTEN = 16;

  public static final int LOW = 1;
  public static final int HIGH = 2;
  public static final int MODULUS = 3;

  /** The gap after which a step that jumps goes on. */
  public static final int TARGET = 4;

  public static final int STEP_FIELDS = 5;

  /**
   * Shows the value. If that runs over several lines of the screen, {@link #LOW} is 1 if the first
   * shows the text before it, and {@link #HIGH} if the last shows the text after it.
   */
  public static final int SHOW = 0;

  public static final int JUMP = 1;

  /** Jumps if anything was printed at a position from low to high. */
  public static final int IF_PRINTED = 2;

  /** Jumps if the value, as written, is the key whose index is {@link #LOW}. */
  public static final int IF_EQUAL = 3;

  /** Jumps if the value's whole part, without its sign and by the modulus, is from low to high. */
  public static final int IF_WHOLE = 4;

  /** The same for the digits after its point. */
  public static final int IF_FRACTION = 5;

  /** The same for how many those are. */
  public static final int IF_PLACES = 6;

  public final String[] literals;
  public final long[] sources;
  public final long[] operands;
  public final long[] steps;
  public final String[] keys;
  public final int slot;
  public final int head;

  /** Room for the literals and for short values. */
  public final int usualLength;

  TextPattern(Row row) {
    literals = Packing.unpack(row.text(LITERALS));
    sources = row.numbers(SOURCES);
    operands = row.numbers(OPERANDS);
    steps = row.numbers(STEPS);
    keys = Packing.unpack(row.text(KEYS));
    slot = row.index(SLOT);
    head = row.index(HEAD);
    usualLength = row.text(LITERALS).length() + 10 * sources.length;
  }
}
