package dev.storykiln.runtime.table;

import java.util.List;

/** A place that play can be sent to, or a function that the game can call. */
public final class EntryPointRow {
  public static final int NAME = 0;

  /** 1 for a function. */
  public static final int IS_FUNCTION = 1;

  /** For each, the mask of the types that it takes. */
  public static final int PARAMETERS = 2;

  public static final int TAGS = 3;

  /** A word's index and a mask, or nothing. The masked word is the count, or a single bit is 1. */
  public static final int VISITS = 4;

  /** A word's index, or nothing. */
  public static final int LAST_TURN = 5;

  /**
   * 1 if the story itself holds it as a value, so that a divert through a variable may go there.
   */
  public static final int IS_VALUE = 6;

  public final String name;
  public final boolean isFunction;
  public final boolean isValue;
  public final long[] parameters;
  public final List<String> tags;
  private final long[] visits;
  private final long[] lastTurn;

  EntryPointRow(Row row) {
    name = row.text(NAME);
    isFunction = row.number(IS_FUNCTION) != 0;
    isValue = row.number(IS_VALUE) != 0;
    parameters = row.numbers(PARAMETERS);
    tags = row.texts(TAGS);
    visits = row.numbers(VISITS);
    lastTurn = row.numbers(LAST_TURN);
  }

  public boolean recordsVisits() {
    return visits.length > 0;
  }

  /** False if only the first visit is recorded, or none. */
  public boolean countsVisits() {
    return recordsVisits() && Long.bitCount(visits[1]) > 1;
  }

  public long visits(long[] words) {
    return recordsVisits()
        ? (words[(int) visits[0]] & visits[1]) >>> Long.numberOfTrailingZeros(visits[1])
        : 0;
  }

  public long lastTurn(long[] words) {
    return lastTurn.length == 0 ? 0 : words[(int) lastTurn[0]];
  }
}
