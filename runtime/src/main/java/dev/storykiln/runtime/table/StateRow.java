package dev.storykiln.runtime.table;

/** A named piece of state: a flag, a variable, an item, an event, or a property of the stage. */
public final class StateRow {
  public static final int NAME = 0;

  /** Its index, or -1 for a property that never changes. */
  public static final int WORD = 1;

  /** A flag's bit in its word, or 0 for all else. */
  public static final int BIT = 2;

  /** The mask of the types that it may hold. */
  public static final int TYPES = 3;

  /** The least and greatest integer that the game may write. */
  public static final int RANGE = 4;

  /** The least and greatest integer that it can hold at all. */
  public static final int BOUNDS = 5;

  /** The entries of an item's title, a gauge's labels, or a property's first value. */
  public static final int TEXTS = 6;

  /** The character that a property belongs to. */
  public static final int OWNER = 7;

  /** 1 for a flag that its author declared as a variable. */
  public static final int IS_VARIABLE = 8;

  public final String name;
  public final int word;
  public final long bit;
  public final int types;
  public final long[] range;
  public final long[] bounds;
  public final long[] texts;
  public final boolean isVariable;
  final String owner;

  StateRow(Row row) {
    name = row.text(NAME);
    word = row.index(WORD);
    bit = row.number(BIT);
    types = row.index(TYPES);
    range = row.numbers(RANGE);
    bounds = row.numbers(BOUNDS);
    texts = row.numbers(TEXTS);
    isVariable = row.number(IS_VARIABLE) != 0;
    owner = row.text(OWNER);
  }

  public boolean isSet(long[] words) {
    return (words[word] & bit) != 0;
  }
}
