package dev.storykiln.runtime;

import dev.storykiln.runtime.table.LineRow;

/** A cue, as its row in the tables has it. */
final class StageCue implements Cue {
  private final LineRow row;

  StageCue(LineRow row) {
    this.row = row;
  }

  @Override
  public String kind() {
    return row.cue;
  }

  @Override
  public String character() {
    return row.character;
  }

  @Override
  public String attribute() {
    return row.attribute;
  }

  @Override
  public String value() {
    return row.value;
  }
}
