package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Precision;

/** Answers whether an aim can be met from one screen of a game, by searches that start there. */
final class AimSearch {
  private static final int MOST_STATES = 30_000;

  /** How many it has listed in all. */
  long states;

  private final SearchContext context;

  private final Precision coarsest;

  AimSearch(SearchContext context) {
    this.context = context;
    coarsest = Precision.coarsest(context.model);
  }

  Interval of(Configuration screen, Aim aim) {
    return of(screen, aim, coarsest, MOST_STATES);
  }

  Interval of(Configuration screen, Aim aim, Precision first, int most) {
    Precision precision = first;
    while (true) {
      StateSpace space = new StateSpace(context, precision, null);
      space.explore(space.executor.project(screen, context.game.executor), aim, most);
      states += space.vertices.size();
      Attractor attractor = Attractor.of(space, aim, context);
      Interval answer = attractor.at(space.root());
      if (answer.isExact()) {

        return answer;
      }
      Refinement refinement = new Refinement(precision);
      attractor.blame(refinement::blame);
      space.vertices.stream()
          .filter(vertex -> vertex.kind == Halt.Kind.LOST)
          .forEach(vertex -> refinement.blame(vertex.blame));
      if (space.isCut() || refinement.isEmpty()) {
        return answer;
      }
      precision = refinement.next();
    }
  }
}
