package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.check.machine.Causes;
import dev.storykiln.compiler.check.machine.Precision;
import dev.storykiln.compiler.check.report.Verdict;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches at finer and finer precisions, until a question is settled. */
final class Refiner {
  private static final int SMALL = 10_000;

  /** Where the last question has got to, whether or not it is settled. */
  Precision current;

  private final SearchContext context;
  private Precision base;

  /** How many states the base has; 0 until some search has held every state. */
  private int baseSize;

  private @Nullable StateSpace latest;

  Refiner(SearchContext context) {
    this.context = context;
    base = Precision.coarsest(context.model);
    current = base;
  }

  /**
   * Where a question starts: the first precision whose search holds every state, or one that took
   * fewer if that took many.
   */
  Precision base() {
    return base;
  }

  boolean hasHeldAllStates() {
    return baseSize > 0;
  }

  /** Gives the precision that settles it, or gives up if that takes more than so many states. */
  Precision refine(Precision first, @Nullable Scope scope, int most, Predicate<Round> question) {
    Causes causes = context.model.code.causes;
    current = first;
    Precision modest = first;
    while (true) {
      Round round = new Round(context, space(current, scope, most));
      if (question.test(round)) {
        return current;
      } else if (round.space.isCut()) {
        modest = modest.equals(current) ? boundLoops(round, most) : modest;
        current = modest;
      } else if (round.refinement.isEmpty()) {
        int cause = round.refinement.incurable;
        throw new GaveUp(cause < 0 ? round.obstacle : "it cannot follow " + causes.describe(cause));
      } else {
        current = round.refinement.next();
        modest = round.refinement.modest(causes, current);
      }
    }
  }

  /** The last resort for a search that was cut short. */
  private Precision boundLoops(Round round, int most) {
    StateSpace cut = round.space;
    current = round.hazardsAreBlamed ? round.refinement.next() : cut.precision;
    Precision bounded = new Round(context, cut).boundLoops();
    if (bounded.equals(cut.precision) || space(bounded, cut.scope, most).isCut()) {
      throw new GaveUp(cut.explain());
    }
    return bounded;
  }

  /** The last search if that held every state, and otherwise a new one. */
  StateSpace anySpace(int most) {
    return latest != null && latest.isClosed() && latest.scope == null
        ? latest
        : space(base, null, most);
  }

  private StateSpace space(Precision precision, @Nullable Scope scope, int most) {
    if (latest != null
        && Objects.equals(latest.scope, scope)
        && latest.precision.equals(precision)
        && !latest.isCut()
        && latest.errorFree == context.evidence.isProved(Verdict.Topic.RUNTIME_ERROR)) {
      return latest;
    }
    latest = null;
    StateSpace space = new StateSpace(context, precision, scope);
    space.explore(space.executor.initial(), null, most);
    if (space.isClosed()) {
      context.content.narrow(space);
      context.suspects.narrow(space);
      int size = space.vertices.size();
      if (scope == null && (baseSize == 0 || (baseSize > SMALL && size < baseSize))) {
        base = precision;
        baseSize = size;
      }
    }
    latest = space;
    return space;
  }
}
