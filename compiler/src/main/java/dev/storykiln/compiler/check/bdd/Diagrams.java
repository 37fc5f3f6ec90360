package dev.storykiln.compiler.check.bdd;

import dev.storykiln.compiler.check.limits.Budget;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDConstruction;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDKernel;

/**
 * Sets of states as binary decision diagrams. A set is an int, and equal sets are equal ints. A
 * single state is a {@link BitSet} of the levels that are true in it.
 */
public final class Diagrams {
  public static final int FALSE = BDDKernel.BDD_FALSE;
  public static final int TRUE = BDDKernel.BDD_TRUE;
  public static final int MAX_LEVELS = BDDKernel.MAXVAR - 1;

  private final Kernel kernel;
  private final BDDConstruction make;

  public Diagrams(int levels, Budget budget) {
    kernel = new Kernel(levels, budget);
    make = new BDDConstruction(kernel);
  }

  public long work() {
    return kernel.work();
  }

  /** Counts work that makes no node, so that it cannot escape the time limit. */
  public void spend() {
    kernel.spend();
  }

  public int literal(int level, boolean value) {
    return value ? make.ithVar(level) : make.nithVar(level);
  }

  public int and(int left, int right) {
    return make.and(left, right);
  }

  public int or(int left, int right) {
    return make.or(left, right);
  }

  public int not(int set) {
    return make.not(set);
  }

  public int without(int set, int removed) {
    return set == removed || set == FALSE ? FALSE : not(make.implication(set, removed));
  }

  public int same(int left, int right) {
    return make.equivalence(left, right);
  }

  public int differ(int left, int right) {
    return not(same(left, right));
  }

  public int ifThenElse(int test, int then, int otherwise) {
    return then == otherwise ? then : or(and(test, then), and(not(test), otherwise));
  }

  /** Existential quantification: lets the levels of a {@link #cube} take any value. */
  public int exists(int set, int cube) {
    return make.exists(set, cube);
  }

  /** Some levels, in the form that {@link #exists} takes. */
  public int cube(BitSet levels) {
    return only(levels, levels);
  }

  /** The states that agree with one state on some levels. */
  public int only(BitSet state, BitSet levels) {
    int set = TRUE;
    for (int at = levels.length() - 1; at >= 0; at = levels.previousSetBit(at - 1)) {
      set = and(literal(at, state.get(at)), set);
    }
    return set;
  }

  public boolean contains(int set, BitSet state) {
    int node = set;
    while (node > TRUE) {
      node = branch(node, state.get(level(node)));
    }
    return node == TRUE;
  }

  /** A state of a set that is not empty, which is like the given one wherever it can be. */
  public BitSet pick(int set, BitSet like) {
    BitSet state = (BitSet) like.clone();
    int node = set;
    while (node != TRUE) {
      if (branch(node, state.get(level(node))) == FALSE) {
        state.flip(level(node));
      }
      node = branch(node, state.get(level(node)));
    }
    return state;
  }

  /**
   * A state of a set that is not empty, for which the weights of the true levels add up to the
   * most.
   */
  public BitSet heaviest(int set, Map<Integer, BigInteger> weights) {
    Map<Integer, BigInteger> losses = new HashMap<>();
    BitSet state = new BitSet();
    weights.forEach((level, weight) -> state.set(level, weight.signum() > 0));
    int node = set;
    while (node != TRUE) {
      boolean value = better(node, weights, losses);
      state.set(level(node), value);
      node = branch(node, value);
    }
    return state;
  }

  private boolean better(
      int node, Map<Integer, BigInteger> weights, Map<Integer, BigInteger> losses) {
    if (branch(node, false) == FALSE || branch(node, true) == FALSE) {
      return branch(node, false) == FALSE;
    }
    return loss(node, true, weights, losses).compareTo(loss(node, false, weights, losses)) < 0;
  }

  /** How far the best state down one branch falls short of having every weight its own way. */
  private BigInteger loss(
      int node, boolean value, Map<Integer, BigInteger> weights, Map<Integer, BigInteger> losses) {
    spend();
    BigInteger weight = weights.getOrDefault(level(node), BigInteger.ZERO);
    BigInteger here = value == (weight.signum() > 0) ? BigInteger.ZERO : weight.abs();
    int next = branch(node, value);
    if (next == TRUE) {
      return here;
    }
    BigInteger below = losses.get(next);
    if (below == null) {
      below = loss(next, better(next, weights, losses), weights, losses);
      losses.put(next, below);
    }
    return here.add(below);
  }

  private int level(int node) {
    return make.bddVar(node);
  }

  private int branch(int node, boolean value) {
    return value ? make.bddHigh(node) : make.bddLow(node);
  }
}
