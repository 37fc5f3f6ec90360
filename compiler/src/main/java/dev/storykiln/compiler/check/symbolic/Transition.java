package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.bdd.Diagrams;
import java.util.BitSet;
import java.util.List;

/**
 * What an action does to sets of states.
 *
 * @param guard the states that it applies to, with the new value that each gives
 * @param changed the group of levels that it writes
 * @param result what those levels hold afterwards, which may be the new value
 * @param scratch the group of levels for the new value
 * @param dropped the group of levels that no longer matter afterwards
 * @param hazards what else can come of it
 */
record Transition(int guard, int changed, int result, int scratch, int dropped, Hazards hazards) {
  /**
   * The chances that an action takes.
   *
   * @param rolls the levels of its dice
   * @param outcomes the guard, with the dice that give each new value
   * @param tooWide the states in which the new value may not fit its variable's width
   */
  record Hazards(List<Evaluation.Failure> failures, List<int[]> rolls, int outcomes, int tooWide) {
    static final Hazards NONE = new Hazards(List.of(), List.of(), TRUE, FALSE);

    /** The group of all the levels of some rolls. */
    static int dice(List<int[]> rolls, Diagrams sets) {
      BitSet levels = new BitSet();
      for (int[] roll : rolls) {
        levels.or(Encoding.toSet(roll));
      }
      return sets.group(levels);
    }
  }

  static Transition test(int guard, List<Evaluation.Failure> failures) {
    return new Transition(
        guard, TRUE, TRUE, TRUE, TRUE, new Hazards(failures, List.of(), TRUE, FALSE));
  }

  static Transition write(int changed, int result) {
    return new Transition(TRUE, changed, result, TRUE, TRUE, Hazards.NONE);
  }

  Transition dropping(int group) {
    return new Transition(guard, changed, result, scratch, group, hazards);
  }

  boolean writes() {
    return changed != TRUE || dropped != TRUE;
  }

  int after(int states, Diagrams sets) {
    int rest = sets.forget(sets.and(states, guard), changed);
    return sets.forget(sets.forget(sets.and(rest, result), scratch), dropped);
  }

  int before(int states, Diagrams sets) {
    return sets.forget(sets.and(asNewValue(states, sets), guard), scratch);
  }

  /** Moves what the written levels hold to the levels for the new value. */
  int asNewValue(int states, Diagrams sets) {
    return sets.forget(sets.and(sets.forget(states, dropped), result), changed);
  }
}
