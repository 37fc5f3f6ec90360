package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Precision;

/** Answers whether an aim can be met from one screen of a game, by searches that start there. */
final class Prospects {
  private static final int MOST_STATES = 30_000;

  /** How many it has listed in all. */
  long states;

  private final Inquiry inquiry;

  private final Precision coarsest;

  Prospects(Inquiry inquiry) {
    this.inquiry = inquiry;
    coarsest = Precision.coarsest(inquiry.model);
  }

  Interval of(Configuration screen, Aim aim) {
    return of(screen, aim, coarsest, MOST_STATES);
  }

  Interval of(Configuration screen, Aim aim, Precision first, int most) {
    Precision precision = first;
    while (true) {
      StateSpace space = new StateSpace(inquiry, precision);
      space.explore(space.executor.project(screen, inquiry.game.executor), aim, most);
      states += space.vertices.size();
      Attractor attractor = Attractor.of(space, aim, inquiry);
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
