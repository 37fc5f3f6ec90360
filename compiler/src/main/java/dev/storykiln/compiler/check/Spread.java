package dev.storykiln.compiler.check;

import static dev.storykiln.compiler.check.Diagrams.FALSE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Spreads sets of states along the graph until nothing is new: forwards to what they can lead to,
 * or backwards to what can lead to them. It remembers how each state came, to find paths.
 */
final class Spread {
  /** One edge, taken from one state to another. */
  record Hop(Graph.Edge edge, BitSet before, BitSet after) {}

  /** All that a node held after it grew. A seed has no edge. */
  private record Growth(int states, int time, Graph.@Nullable Edge edge) {}

  private static final class Holding {
    final List<Growth> history = new ArrayList<>(2);
    int states = FALSE;
    int passedOn = FALSE;
    boolean waits;
  }

  private final Semantics semantics;
  private final Diagrams sets;
  private final Graph graph;
  private final Outline outline;
  private final Predicate<Graph.Edge> follows;

  /** When spreading backwards, the forward spread that it keeps within. */
  private final @Nullable Spread reachable;

  private final List<Holding> holdings = new ArrayList<>();
  private final Queue<Graph.Node> inner;
  private final BitSet waitingRanks = new BitSet();
  private final Map<Integer, List<Graph.Node>> waitingScreens = new HashMap<>();
  private int time;
  private int jumps;
  private int maxGrowths = Integer.MAX_VALUE;
  private String excess = "";

  /** Spreads forwards along every edge. */
  Spread(Semantics semantics, Graph graph, Outline outline) {
    this(semantics, graph, outline, edge -> true, null);
  }

  private Spread(
      Semantics semantics,
      Graph graph,
      Outline outline,
      Predicate<Graph.Edge> follows,
      @Nullable Spread reachable) {
    this.semantics = semantics;
    this.sets = semantics.sets;
    this.graph = graph;
    this.outline = outline;
    this.follows = follows;
    this.reachable = reachable;
    int direction = reachable == null ? 1 : -1;
    inner =
        new PriorityQueue<>(
            (one, other) ->
                direction * (outline.sequence(one.point) - outline.sequence(other.point)));
  }

  /** Those of this spread's states that lead to a target along some of the edges. */
  Spread leadingTo(ToIntFunction<Graph.Node> target, Predicate<Graph.Edge> along) {
    Spread back = new Spread(semantics, graph, outline, along, this);
    for (Graph.Node node : graph.nodes) {
      if (at(node) != FALSE) {
        back.seed(node, sets.and(at(node), target.applyAsInt(node)));
      }
    }
    back.finish();
    return back;
  }

  int at(Graph.Node node) {
    return holding(node).states;
  }

  /** The states at a node whose successors have not been looked at. */
  int unexplored(Graph.Node node) {
    return node.isTooDeep() ? at(node) : sets.without(at(node), holding(node).passedOn);
  }

  /** No state is more of the author's jumps than this from a seed. */
  int jumps() {
    return jumps;
  }

  void seed(Graph.Node node, int states) {
    add(node, states, null);
  }

  /** Gives up for a reason if any one node grows more often than this. */
  void limitGrowth(int times, String reason) {
    maxGrowths = times;
    excess = reason;
  }

  /** Spreads one move at a time, which finds the shortest paths, for about this much work. */
  void spreadByDistance(long work) {
    long end = sets.work() + work;
    drain();
    while (!waitingRanks.isEmpty() && sets.work() < end && !graph.isCrowded()) {
      Map<Graph.Node, Integer> layer = new LinkedHashMap<>();
      while (!waitingRanks.isEmpty()) {
        for (Graph.Node screen : takeScreens(waitingRanks.length() - 1)) {
          layer.put(screen, take(screen));
        }
      }
      layer.forEach(this::passOn);
      drain();
    }
  }

  void finish() {
    drain();
    outline.settle(
        waitingRanks,
        rank -> {
          for (Graph.Node screen : takeScreens(rank)) {
            passOn(screen, take(screen));
          }
          drain();
        });
  }

  /** When a node first held one of some states, or -1 if it never did. */
  int firstTime(Graph.Node node, int states) {
    return sets.and(at(node), states) == FALSE ? -1 : firstMeeting(node, states).time();
  }

  /**
   * The node must hold one of the states. Of those that came first, it takes one with little done.
   */
  BitSet firstOf(Graph.Node node, int states) {
    return sets.pick(
        sets.and(firstMeeting(node, states).states(), states), semantics.encoding.initialState);
  }

  /** The way between a seed and a state that a node holds, in the order of play. */
  List<Hop> trace(Graph.Node end, BitSet endState) {
    List<Hop> hops = new ArrayList<>();
    BitSet state = endState;
    Graph.Edge edge = firstHolding(end, state).edge();
    while (edge != null) {
      sets.spend();
      Graph.Node source = reachable == null ? edge.from() : edge.to();
      BitSet next = across(edge, state);
      hops.add(reachable == null ? new Hop(edge, next, state) : new Hop(edge, state, next));
      state = next;
      edge = firstHolding(source, state).edge();
    }
    if (reachable == null) {
      Collections.reverse(hops);
    }
    return hops;
  }

  /** Follows an edge against the spread, to a state that is nearer to a seed. */
  BitSet across(Graph.Edge edge, BitSet state) {
    Transition transition = semantics.of(edge.arc());
    if (!transition.writes()) {
      return state;
    }
    return reachable == null
        ? firstOf(edge.from(), transition.before(semantics.only(state), sets))
        : firstOf(edge.to(), transition.after(semantics.only(state), sets));
  }

  private Growth firstMeeting(Graph.Node node, int states) {
    return first(node, held -> sets.and(held, states) != FALSE);
  }

  private Growth firstHolding(Graph.Node node, BitSet state) {
    return first(node, held -> sets.contains(held, state));
  }

  private Growth first(Graph.Node node, IntPredicate test) {
    List<Growth> history = holding(node).history;
    int low = 0;
    int high = history.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(history.get(middle).states())) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return history.get(low);
  }

  /** Runs everything between screens. */
  private void drain() {
    while (!inner.isEmpty()) {
      Graph.Node node = inner.remove();
      passOn(node, take(node));
    }
  }

  private List<Graph.Node> takeScreens(int rank) {
    waitingRanks.clear(rank);
    return Objects.requireNonNull(waitingScreens.remove(rank));
  }

  private int take(Graph.Node node) {
    Holding holding = holding(node);
    holding.waits = false;
    holding.passedOn = holding.states;
    return holding.states;
  }

  private void passOn(Graph.Node node, int states) {
    for (Graph.Edge edge : reachable == null ? graph.out(node) : node.in) {
      sets.spend();
      if (!follows.test(edge)) {
        continue;
      }
      if (reachable == null) {
        add(edge.to(), semantics.prepare(edge.arc(), states).after(states, sets), edge);
      } else if (at(edge.from()) != reachable.at(edge.from())) {
        int before = semantics.of(edge.arc()).before(states, sets);
        add(edge.from(), sets.and(before, reachable.at(edge.from())), edge);
      }
    }
  }

  private void add(Graph.Node node, int states, Graph.@Nullable Edge edge) {
    Holding holding = holding(node);
    int all = sets.or(holding.states, states);
    if (all == holding.states) {
      return;
    }
    if (holding.history.size() == maxGrowths) {
      throw new GaveUp(excess);
    }
    holding.states = all;
    holding.history.add(new Growth(all, time++, edge));
    if (edge != null
        && (edge.action() instanceof Action.Jump || edge.action() instanceof Action.Call)) {
      jumps++;
    }
    if (holding.waits) {
      return;
    }
    holding.waits = true;
    if (node.isScreen()) {
      int rank = outline.rank(node.point);
      waitingRanks.set(rank);
      waitingScreens.computeIfAbsent(rank, key -> new ArrayList<>()).add(node);
    } else {
      inner.add(node);
    }
  }

  private Holding holding(Graph.Node node) {
    while (holdings.size() <= node.index) {
      holdings.add(new Holding());
    }
    return holdings.get(node.index);
  }
}
