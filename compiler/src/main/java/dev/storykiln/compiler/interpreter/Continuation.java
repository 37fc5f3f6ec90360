package dev.storykiln.compiler.interpreter;

import dev.storykiln.runtime.spi.Step;
import org.jspecify.annotations.Nullable;

/** One statement, linked to what follows it. */
interface Continuation {
  /** Runs the statement, and gives the next, or null when the step is over. */
  @Nullable Continuation run(Step step);
}
