package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a run stops. Except on a screen, the statement at the state's address is still to be run. */
public final class Halt extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The reasons. */
  public enum Kind {
    SCREEN,
    /** The dice or the game pick one of the outcomes, and any may come. */
    DICE,
    /** What is left open picks one of the outcomes, so none can be counted on. */
    DOUBT,
    /** A story error. */
    FAILURE,
    /** Play goes where this precision cannot follow. */
    LOST
  }

  public final Kind kind;
  public final transient List<Interval> outcomes;
  public final transient Blame blame;
  private final transient @Nullable Span span;

  Halt(Kind kind, List<Interval> outcomes, Blame blame, @Nullable Span span) {
    super(null, null, false, false);
    this.kind = kind;
    this.outcomes = outcomes;
    this.blame = blame;
    this.span = span;
  }

  static Halt screen() {
    return new Halt(Kind.SCREEN, List.of(), Blame.NONE, null);
  }

  static Halt failure(Span span) {
    return new Halt(Kind.FAILURE, List.of(), Blame.NONE, span);
  }

  static Halt lost(Blame blame) {
    return new Halt(Kind.LOST, List.of(), blame, null);
  }

  /** What fails. */
  public Span span() {
    return Objects.requireNonNull(span);
  }
}
