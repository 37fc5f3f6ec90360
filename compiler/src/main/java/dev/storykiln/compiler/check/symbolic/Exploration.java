package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The states that play can reach, as far as one search found them. */
final class Exploration {
  /** Small stories are searched by distance throughout, and so get the shortest paths. */
  private static final long WORK_BY_DISTANCE = 100_000;

  private static final long BOUNDED_WORK = 1_000_000;
  private static final int MAX_GROWTHS_OF_SUSPECT = 10_000;

  final Plan plan;
  final Semantics semantics;
  final Diagrams sets;
  final Unfolding graph;
  final Fixpoint reached;

  /** The nodes that play reaches. */
  final List<Unfolding.Node> nodes = new ArrayList<>();

  final List<Unfolding.Node> screens = new ArrayList<>();

  private final Map<Unfolding.Node, Integer> unknown = new HashMap<>();
  private final Map<Integer, VariableSymbol> tooNarrow = new TreeMap<>();

  private Exploration(Plan plan, Budget budget, boolean bounded) {
    this.plan = plan;
    semantics = new Semantics(plan, budget);
    sets = semantics.sets;
    graph = new Unfolding(plan.flow(), plan.story().callLimit());
    reached = new Fixpoint(semantics, graph, plan.searchOrder());
    VariableSymbol suspect = plan.widths().suspect();
    if (suspect != null && !bounded) {
      reached.limitGrowth(MAX_GROWTHS_OF_SUSPECT, spelling(suspect) + " takes too many values");
    }
    reached.seed(graph.start, semantics.only(semantics.encoding.initialState));
    reached.propagateByDistance(bounded ? BOUNDED_WORK : WORK_BY_DISTANCE);
    if (!bounded) {
      reached.finish();
    }
    for (Unfolding.Node node : graph.nodes) {
      if (reached.at(node) != FALSE) {
        survey(node);
      }
    }
  }

  /** Only the states that are a few moves from the start. */
  static Exploration bounded(Plan plan, Budget budget) {
    return new Exploration(plan, budget, true);
  }

  /**
   * Searches with wider and wider variables, until every value fits.
   *
   * @param narrower is given each search that left out some values
   */
  static Exploration full(Plan plan, Budget budget, Consumer<Exploration> narrower) {
    while (true) {
      Exploration exploration = new Exploration(plan, budget, false);
      if (exploration.tooNarrow.isEmpty()) {
        return exploration;
      }
      narrower.accept(exploration);
      exploration.tooNarrow.values().forEach(plan.widths()::widen);
    }
  }

  boolean isComplete() {
    return unknown.isEmpty();
  }

  /** The states at a node from which play may go where this search did not follow. */
  int unknown(Unfolding.Node node) {
    return unknown.getOrDefault(node, FALSE);
  }

  /** The ways that a node's code can fail, whether or not play gets there in such a state. */
  List<Evaluation.Failure> failures(Unfolding.Node node) {
    Span jump = node.failingJump(graph.callLimit);
    if (jump != null) {
      return List.of(new Evaluation.Failure(jump, TRUE));
    }
    return hazards(node).failures();
  }

  /** Between screens, all of a point's arcs work out the same expression. */
  Transition.Hazards hazards(Unfolding.Node node) {
    return node.isScreen() || node.failingJump(graph.callLimit) != null
        ? Transition.Hazards.NONE
        : semantics.of(node.point.out.get(0)).hazards();
  }

  private static String spelling(VariableSymbol variable) {
    return (variable.key().isAuthors() ? "$" : "") + variable.name();
  }

  private void survey(Unfolding.Node node) {
    nodes.add(node);
    if (node.isScreen()) {
      screens.add(node);
    }
    int tooWide = sets.and(reached.at(node), hazards(node).tooWide());
    if (tooWide != FALSE && node.point.out.get(0).action() instanceof Action.Update assign) {
      VariableSymbol variable = assign.statement().variable();
      tooNarrow.put(variable.index(), variable);
    }
    int open = sets.or(tooWide, reached.unexplored(node));
    if (open != FALSE) {
      unknown.put(node, open);
    }
  }
}
