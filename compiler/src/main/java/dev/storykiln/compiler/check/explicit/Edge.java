package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Move;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run from one vertex to the next. */
final class Edge {
  final Vertex from;
  final Vertex to;

  /** From a screen, the move; from dice or a doubt, the outcome. */
  final @Nullable Move move;

  final @Nullable Interval outcome;
  int milestones;
  long jumps;

  /** Which of the milestones are calls that were stepped over; null if none is. */
  @Nullable BitSet skipped;

  /** Why the run may fail on the way, if it may. */
  @Nullable Blame hazard;

  Edge(Vertex from, Vertex to, @Nullable Move move, @Nullable Interval outcome) {
    this.from = from;
    this.to = to;
    this.move = move;
    this.outcome = outcome;
  }

  boolean isMove() {
    return move != null;
  }

  Interval possible() {
    return move == null ? Interval.YES : move.possible();
  }

  /** Why play may not go this way when it is meant to. */
  Blame doubt() {
    return from.blame.and(possible().blame()).and(Objects.requireNonNullElse(hazard, Blame.NONE));
  }
}
