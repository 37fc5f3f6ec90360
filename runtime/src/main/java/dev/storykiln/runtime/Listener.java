package dev.storykiln.runtime;

/**
 * Hears, after each move, write or undo, of everything that now has another value. If a listener
 * writes, all hear of that only after all have heard of what came before.
 */
public interface Listener {
  default void flagChanged(String name, boolean value) {}

  /** An integer has become another. */
  default void variableChanged(String name, long before, long after) {}

  /** Any other change, with the values as {@link Globals} gives them. */
  default void valueChanged(String name, Object before, Object after) {}
}
