package dev.storykiln.runtime;

/** Hears, after each choice, write, restart or undo, of everything that now has another value. */
public interface Listener {
  default void flagChanged(String name, boolean value) {}

  default void variableChanged(String name, long before, long after) {}
}
