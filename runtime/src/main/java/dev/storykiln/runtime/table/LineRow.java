package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.List;

/** A whole line, or a cue. */
public final class LineRow {
  /** A tag that starts with this gives its line an id. */
  public static final String ID_TAG = "line:";

  public static final int CHARACTER = 0;
  public static final int TAGS = 1;

  /** The words of the state whose values it records when it runs. */
  public static final int CAPTURES = 2;

  /** Empty for a line. */
  public static final int CUE = 3;

  public static final int ATTRIBUTE = 4;
  public static final int VALUE = 5;

  /** The rows of {@link TextPattern}s. */
  public static final int ARGUMENTS = 6;

  public final String character;
  public final List<String> tags;
  public final long[] captures;
  public final String cue;
  public final String attribute;
  public final String value;
  public final List<TextPattern> arguments = new ArrayList<>();

  LineRow(Row row) {
    character = row.text(CHARACTER);
    tags = row.texts(TAGS);
    captures = row.numbers(CAPTURES);
    cue = row.text(CUE);
    attribute = row.text(ATTRIBUTE);
    value = row.text(VALUE);
    for (Row argument : row.rows(ARGUMENTS)) {
      arguments.add(new TextPattern(argument));
    }
  }
}
