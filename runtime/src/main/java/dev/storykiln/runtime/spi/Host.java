package dev.storykiln.runtime.spi;

/** The game, as a running story sees it. Functions go by their index in the story's table. */
public interface Host {
  boolean isBound(int function);

  /** Whether a call changes something, and so must be made neither early nor twice. */
  boolean isAction(int function);

  /** Calls a bound function with the step's first registers, and gives its answer. */
  long call(int function, Step step);

  /** The exception by which the game hears of a story error at a site. */
  RuntimeException report(Fault fault, int site);
}
