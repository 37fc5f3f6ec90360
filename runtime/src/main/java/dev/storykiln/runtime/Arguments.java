package dev.storykiln.runtime;

import java.util.AbstractList;

/** What a story passes to a {@link GameFunction}, in the types of {@link Globals}. */
public final class Arguments extends AbstractList<Object> {
  private final Playthrough playthrough;
  private final Object[] values;

  Arguments(Playthrough playthrough, Object[] values) {
    this.playthrough = playthrough;
    this.values = values;
  }

  /**
   * The game that calls, as its main conversation. A function that uses this one, and no other,
   * serves the opening, a copy and a restored game alike.
   */
  public Playthrough playthrough() {
    return playthrough;
  }

  @Override
  public Object get(int index) {
    return values[index];
  }

  @Override
  public int size() {
    return values.length;
  }
}
