package dev.storykiln.runtime.table;

import java.util.List;

/** What a screen's end says about where play is. Its text is the location's title. */
public final class MenuRow {
  public static final int LOCATION = 0;
  public static final int ENDING = 1;
  public static final int IMAGE = 2;
  public static final int TAGS = 3;

  /** The word of the state that makes it a losing ending while it is 0, or else 0. */
  public static final int GAUGE_WORD = 4;

  /** The ending of a place where content runs out, which holds only if nothing is offered. */
  public static final String STUCK = "stuck";

  public final String location;
  public final String ending;
  public final String image;
  public final List<String> tags;
  public final int gaugeWord;

  MenuRow(Row row) {
    location = row.text(LOCATION);
    ending = row.text(ENDING);
    image = row.text(IMAGE);
    tags = row.texts(TAGS);
    gaugeWord = row.index(GAUGE_WORD);
  }
}
