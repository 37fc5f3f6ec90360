package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.analysis.ControlFlow;
import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The values for which each arc's arithmetic is worked out. Mostly that is all of them. But a wide
 * product has no small diagram, so it is worked out for the values that play has brought to it.
 */
final class CareSets {
  /** A product of variables with this many bits in all is still cheap. */
  private static final int MAX_CHEAP_BITS = 10;

  private static final long MAX_CHEAP_FACTOR = 256;

  private final Diagrams sets;
  private final Encoding encoding;
  private final int[] care;

  /** For each arc with a wide product, the cube of the levels that it does not read. */
  private final Map<Integer, Integer> unread = new HashMap<>();

  CareSets(ControlFlow flow, Diagrams sets, Encoding encoding) {
    this.sets = sets;
    this.encoding = encoding;
    this.care = new int[flow.arcs.size()];
    Arrays.fill(care, FALSE);
  }

  int care(ControlFlow.Arc arc) {
    return care[arc.index()];
  }

  /** Takes in the values of some states, and tells whether any is new. */
  boolean admit(ControlFlow.Arc arc, int states) {
    int before = care(arc);
    if (before == TRUE) {
      return false;
    }
    if (before == FALSE) {
      survey(arc);
    }
    Integer others = unread.get(arc.index());
    care[arc.index()] = others == null ? TRUE : sets.or(before, sets.exists(states, others));
    return care(arc) != before;
  }

  private void survey(ControlFlow.Arc arc) {
    BitSet read = new BitSet();
    boolean multiplies = false;
    for (Expression expression : arc.action().expressions()) {
      for (Expression part : Trees.parts(expression)) {
        if (part instanceof Value.Read variable) {
          read.or(Encoding.toSet(encoding.value(variable.variable())));
        }
        multiplies |= part instanceof Value.Chain chain && isCostly(chain);
      }
    }
    if (multiplies && read.cardinality() > MAX_CHEAP_BITS) {
      BitSet others = new BitSet();
      others.or(encoding.stateLevels);
      others.andNot(read);
      unread.put(arc.index(), sets.cube(others));
    }
  }

  private static boolean isCostly(Value.Chain chain) {
    for (Value.Operation operation : chain.operations()) {
      boolean scales = Sums.divides(operation) || operation.operator() == Value.Operator.MULTIPLY;
      boolean small =
          operation.operand() instanceof Value.Constant factor
              && Math.abs((double) factor.number()) <= MAX_CHEAP_FACTOR;
      if (scales && !small) {
        return true;
      }
    }
    return false;
  }
}
