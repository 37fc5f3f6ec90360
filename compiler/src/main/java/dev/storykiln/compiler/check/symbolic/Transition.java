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
 * @param changed the cube of levels that it writes
 * @param result what those levels hold afterwards, which may be the new value
 * @param scratch the cube of levels for the new value
 * @param dropped the cube of levels that no longer matter afterwards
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

    /** The cube of all the levels of some rolls. */
    static int dice(List<int[]> rolls, Diagrams sets) {
      BitSet levels = new BitSet();
      for (int[] roll : rolls) {
        levels.or(Encoding.toSet(roll));
      }
      return sets.cube(levels);
    }
  }

  static Transition test(int guard, List<Evaluation.Failure> failures) {
    return new Transition(
        guard, TRUE, TRUE, TRUE, TRUE, new Hazards(failures, List.of(), TRUE, FALSE));
  }

  static Transition write(int changed, int result) {
    return new Transition(TRUE, changed, result, TRUE, TRUE, Hazards.NONE);
  }

  Transition dropping(int cube) {
    return new Transition(guard, changed, result, scratch, cube, hazards);
  }

  boolean writes() {
    return changed != TRUE || dropped != TRUE;
  }

  /** The states that it leads to from these. */
  int image(int states, Diagrams sets) {
    int rest = sets.exists(sets.and(states, guard), changed);
    return sets.exists(sets.exists(sets.and(rest, result), scratch), dropped);
  }

  /** The states from which it leads to one of these. */
  int preimage(int states, Diagrams sets) {
    return sets.exists(sets.and(asNewValue(states, sets), guard), scratch);
  }

  /** Moves what the written levels hold to the levels for the new value. */
  int asNewValue(int states, Diagrams sets) {
    return sets.exists(sets.and(sets.exists(states, dropped), result), changed);
  }
}
