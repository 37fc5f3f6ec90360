package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Move;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The vertices from which play may get to a goal, and those from which it surely can: the player
 * picks the moves and is lucky with the dice, and every doubt comes out for the worst, except that
 * none leads to what is ruled out.
 */
final class Attractor {
  final BitSet may = new BitSet();
  final BitSet must = new BitSet();

  /** By vertex: the most jumps that a sure way takes. */
  final long[] jumps;

  private final StateSpace space;
  private final Function<Vertex, Interval> goal;
  private final Predicate<Edge> along;
  private final boolean failingIsFine;

  private Attractor(
      StateSpace space,
      Function<Vertex, Interval> goal,
      Predicate<Edge> along,
      boolean failingIsFine) {
    this.space = space;
    this.goal = goal;
    this.along = along;
    this.failingIsFine = failingIsFine;
    jumps = new long[space.vertices.size()];
    may.or(
        leadingTo(
            space,
            vertex ->
                vertex.isFrontier()
                    || !goal.apply(vertex).isNo()
                    || (failingIsFine && vertex.out.stream().anyMatch(edge -> edge.hazard != null)),
            along));
  }

  /**
   * A choice that is used up for good cannot be taken for ever. So where the player may be left
   * with any one of several, it is enough that each of those leads to another sure state.
   */
  static Attractor of(StateSpace space, Aim aim, SearchContext context) {
    Attractor attractor = new Attractor(space, aim::isMet, edge -> aim.allows(edge.move), false);
    BitSet sure = leadingTo(space, vertex -> vertex.ruledOut, attractor.along);
    sure.or(attractor.may);
    while (true) {
      context.budget.check();
      BitSet hoped = sure;
      boolean hopes =
          attractor.solve(
              edge ->
                  edge.move instanceof Move.Choose choose
                      && hoped.get(edge.to.index)
                      && context.isUsedUp(choose.offer().choice));
      if (!hopes || attractor.must.equals(hoped)) {
        return attractor;
      }
      sure = (BitSet) attractor.must.clone();
    }
  }

  /** Where a step comes to an end, or surely never does. */
  static Attractor ofSteps(StateSpace space) {
    Attractor attractor =
        new Attractor(
            space,
            vertex -> Interval.of(vertex.out.isEmpty() || vertex.isScreen()),
            edge -> !edge.isMove(),
            true);
    attractor.solve(edge -> false);
    return attractor;
  }

  static BitSet leadingTo(StateSpace space, Predicate<Vertex> goal, Predicate<Edge> along) {
    BitSet found = new BitSet();
    Deque<Vertex> pending =
        space.vertices.stream().filter(goal).collect(Collectors.toCollection(ArrayDeque::new));
    pending.forEach(vertex -> found.set(vertex.index));
    while (!pending.isEmpty()) {
      for (Edge edge : pending.remove().in) {
        if (!found.get(edge.from.index) && along.test(edge)) {
          found.set(edge.from.index);
          pending.add(edge.from);
        }
      }
    }
    return found;
  }

  /** Tells whether any edge was taken on trust. */
  private boolean solve(Predicate<Edge> trusted) {
    must.clear();
    int[] missing = new int[jumps.length];
    Deque<Vertex> pending = new ArrayDeque<>();
    boolean trusts = false;
    for (Vertex vertex : space.vertices) {
      List<Edge> forced = forced(vertex);
      missing[vertex.index] =
          forced.isEmpty()
              ? -1
              : (int) forced.stream().filter(edge -> !(counts(edge) && trusted.test(edge))).count();
      trusts |= !forced.isEmpty() && missing[vertex.index] < forced.size();
      if (missing[vertex.index] == 0 || isSureOutright(vertex)) {
        admit(vertex, pending);
      }
    }
    while (!pending.isEmpty()) {
      for (Edge edge : pending.remove().in) {
        Vertex from = edge.from;
        if (must.get(from.index) || !counts(edge)) {
          continue;
        }
        jumps[from.index] = Math.max(jumps[from.index], jumps[edge.to.index] + edge.jumps);
        boolean isForced =
            from.kind == Halt.Kind.DOUBT
                || (edge.move instanceof Move.Choose && missing[from.index] > 0);
        if (isForced
            ? !trusted.test(edge) && --missing[from.index] == 0
            : edge.possible().isYes()) {
          admit(from, pending);
        }
      }
    }
    return trusts;
  }

  private boolean isSureOutright(Vertex vertex) {
    return goal.apply(vertex).isYes()
        || vertex.ruledOut
        || (failingIsFine && !may.get(vertex.index));
  }

  /** The edges of which one is open, if it is not known which. */
  private static List<Edge> forced(Vertex vertex) {
    if (vertex.kind == Halt.Kind.DOUBT) {
      return vertex.out;
    }
    return !vertex.isScreen()
            || vertex.state.offers().stream().anyMatch(offer -> offer.shown.isYes())
        ? List.of()
        : vertex.out.stream().filter(edge -> edge.move instanceof Move.Choose).toList();
  }

  private boolean counts(Edge edge) {
    return along.test(edge) && (failingIsFine || edge.hazard == null);
  }

  private void admit(Vertex vertex, Deque<Vertex> pending) {
    must.set(vertex.index);
    pending.add(vertex);
  }

  Interval at(Vertex vertex) {
    boolean sure = must.get(vertex.index);
    if (may.get(vertex.index)) {
      return sure ? Interval.YES : Interval.maybe(Blame.NONE);
    }
    // A step that surely never ends counts as sure only for the sake of the vertices before it.
    return Interval.of(sure && !failingIsFine);
  }

  /**
   * Gives the doubts that stand directly between the vertices that are not sure and those that are.
   */
  void blame(Consumer<Blame> doubts) {
    for (Vertex vertex : space.vertices) {
      if (!at(vertex).isExact()) {
        doubts.accept(goal.apply(vertex).blame());
        vertex.out.stream()
            .filter(edge -> must.get(edge.to.index) && along.test(edge))
            .forEach(edge -> doubts.accept(edge.doubt()));
      }
    }
  }
}
