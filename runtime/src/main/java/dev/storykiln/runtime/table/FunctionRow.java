package dev.storykiln.runtime.table;

/** A function that the story expects of the game. */
public final class FunctionRow {
  public static final int NAME = 0;

  /** For each parameter, the mask of the types that it may be given. */
  public static final int PARAMETER_TYPES = 1;

  /** The least and greatest integer that it may give, or nothing if it has no such range. */
  public static final int RESULT = 2;

  /** The mask of the types that it may give. */
  public static final int RESULT_TYPES = 3;

  public final String name;
  public final long[] parameterTypes;
  public final long[] result;
  public final int resultTypes;

  FunctionRow(Row row) {
    name = row.text(NAME);
    parameterTypes = row.numbers(PARAMETER_TYPES);
    result = row.numbers(RESULT);
    resultTypes = row.index(RESULT_TYPES);
  }
}
