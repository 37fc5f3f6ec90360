package dev.storykiln.runtime.table;

import java.util.List;

/** What a game can know of a choice besides its text. */
public final class ChoiceRow {
  public static final int ID = 0;
  public static final int VERB = 1;
  public static final int SUBJECTS = 2;
  public static final int TAGS = 3;

  public final String id;
  public final String verb;
  public final List<String> subjects;
  public final List<String> tags;

  ChoiceRow(Row row) {
    id = row.text(ID);
    verb = row.text(VERB);
    subjects = row.texts(SUBJECTS);
    tags = row.texts(TAGS);
  }
}
