package dev.storykiln.compiler.check;

import static dev.storykiln.compiler.check.Diagrams.FALSE;
import static dev.storykiln.compiler.check.Diagrams.TRUE;

import java.util.BitSet;
import java.util.List;

/**
 * What an action does to sets of states.
 *
 * @param guard the states that it applies to, with the new value that each gives
 * @param changed the group of levels that it writes
 * @param result what those levels hold afterwards, which may be the new value
 * @param scratch the group of levels for the new value
 * @param hazards what else can come of it
 */
record Transition(int guard, int changed, int result, int scratch, Hazards hazards) {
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
    return new Transition(guard, TRUE, TRUE, TRUE, new Hazards(failures, List.of(), TRUE, FALSE));
  }

  static Transition write(int changed, int result) {
    return new Transition(TRUE, changed, result, TRUE, Hazards.NONE);
  }

  boolean writes() {
    return changed != TRUE;
  }

  int after(int states, Diagrams sets) {
    int rest = sets.forget(sets.and(states, guard), changed);
    return sets.forget(sets.and(rest, result), scratch);
  }

  int before(int states, Diagrams sets) {
    return sets.forget(sets.and(asNewValue(states, sets), guard), scratch);
  }

  /** Moves what the written levels hold to the levels for the new value. */
  int asNewValue(int states, Diagrams sets) {
    return sets.forget(sets.and(states, result), changed);
  }
}
