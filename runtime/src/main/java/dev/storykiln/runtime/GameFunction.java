package dev.storykiln.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A function of the game that a story calls. While it runs it may read and write the state and
 * {@linkplain Playthrough#call call the story's functions}, but not move play on. What it throws
 * comes out of the move unchanged, and the playthrough is then as it was.
 */
@FunctionalInterface
public interface GameFunction {
  /** Takes and gives values as {@link Globals} does, or gives null for no value. */
  @Nullable Object call(Arguments arguments);
}
