package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;

/**
 * A decision whose choices are fixed, or with none an ending. Guards are tried in order until
 * {@code limit} choices are offered; later ones are not evaluated. It is offered afresh when the
 * game writes to the state.
 */
public record Menu(
    int index,
    LocationSymbol location,
    List<Choice> choices,
    int limit,
    EndingKind ending,
    Span span) {
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** How the author marked the screen. Play goes on if it has choices. */
  public enum EndingKind {
    UNMARKED,
    WIN,
    LOSE,
    /** The story runs out of content here, unless choices have been offered. */
    STUCK
  }
}
