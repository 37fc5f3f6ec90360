package dev.storykiln.runtime.table;

import java.util.List;

/** What a screen's end says about where play is. Its text is the location's title. */
public final class MenuRow {
  public static final int LOCATION = 0;
  public static final int ENDING = 1;
  public static final int IMAGE = 2;
  public static final int TAGS = 3;

  /** A word of the state that changes the ending while it is 0, or else 0. */
  public static final int GAUGE_WORD = 4;

  public static final int ENDING_AT_ZERO = 5;

  /** The ending of a place where content runs out, which holds only if nothing is offered. */
  public static final String STUCK = "stuck";

  public final String location;
  public final String image;
  public final List<String> tags;
  private final String ending;
  private final int gaugeWord;
  private final String endingAtZero;

  MenuRow(Row row) {
    location = row.text(LOCATION);
    ending = row.text(ENDING);
    image = row.text(IMAGE);
    tags = row.texts(TAGS);
    gaugeWord = row.index(GAUGE_WORD);
    endingAtZero = row.text(ENDING_AT_ZERO);
  }

  /** Empty if the screen is no ending. */
  public String ending(long[] words, boolean offersChoices) {
    if (gaugeWord != 0 && words[gaugeWord] == 0) {
      return endingAtZero;
    }
    return offersChoices && ending.equals(STUCK) ? "" : ending;
  }
}
