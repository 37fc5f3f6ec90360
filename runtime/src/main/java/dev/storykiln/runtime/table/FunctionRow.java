package dev.storykiln.runtime.table;

/** A function that the story expects of the game. */
public final class FunctionRow {
  public static final int NAME = 0;
  public static final int PARAMETER_COUNT = 1;

  /** The least and greatest integer that it may give, or nothing if it may give anything. */
  public static final int RESULT = 2;

  /** 1 if its integers have 64 bits. */
  public static final int IS_WIDE = 3;

  public final String name;
  public final int parameterCount;
  public final long[] result;
  public final boolean isWide;

  FunctionRow(Row row) {
    name = row.text(NAME);
    parameterCount = row.index(PARAMETER_COUNT);
    result = row.numbers(RESULT);
    isWide = row.number(IS_WIDE) != 0;
  }
}
