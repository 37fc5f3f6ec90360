package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.SearchOrder;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.limits.GaveUp;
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
 * Propagates sets of states along the graph until nothing is new: forwards to what they can lead
 * to, or backwards to what can lead to them. It remembers how each state came, to find paths.
 */
final class Fixpoint {
  /** One link, taken from one state to another. */
  record Hop(Unfolding.Link link, BitSet before, BitSet after) {}

  /** All that a node held after it grew. A seed has no link. */
  private record Growth(int states, int time, Unfolding.@Nullable Link link) {}

  private static final class NodeStates {
    final List<Growth> history = new ArrayList<>(2);
    int states = FALSE;
    int passedOn = FALSE;
    boolean waits;
  }

  private final Semantics semantics;
  private final Diagrams sets;
  private final Unfolding graph;
  private final SearchOrder searchOrder;
  private final Predicate<Unfolding.Link> follows;

  /** When propagating backwards, the forward fixpoint that it keeps within. */
  private final @Nullable Fixpoint reachable;

  private final List<NodeStates> byNode = new ArrayList<>();
  private final Queue<Unfolding.Node> betweenScreens;
  private final BitSet waitingRanks = new BitSet();
  private final Map<Integer, List<Unfolding.Node>> waitingScreens = new HashMap<>();
  private int time;
  private int jumps;
  private int maxGrowths = Integer.MAX_VALUE;
  private String reasonToGiveUp = "";

  /** Propagates forwards along every link. */
  Fixpoint(Semantics semantics, Unfolding graph, SearchOrder searchOrder) {
    this(semantics, graph, searchOrder, link -> true, null);
  }

  private Fixpoint(
      Semantics semantics,
      Unfolding graph,
      SearchOrder searchOrder,
      Predicate<Unfolding.Link> follows,
      @Nullable Fixpoint reachable) {
    this.semantics = semantics;
    this.sets = semantics.sets;
    this.graph = graph;
    this.searchOrder = searchOrder;
    this.follows = follows;
    this.reachable = reachable;
    int direction = reachable == null ? 1 : -1;
    betweenScreens =
        new PriorityQueue<>(
            (one, other) ->
                direction * (searchOrder.sequence(one.point) - searchOrder.sequence(other.point)));
  }

  /** Those of its states that lead to a target along some of the links. */
  Fixpoint leadingTo(ToIntFunction<Unfolding.Node> target, Predicate<Unfolding.Link> along) {
    Fixpoint back = new Fixpoint(semantics, graph, searchOrder, along, this);
    for (Unfolding.Node node : graph.nodes) {
      if (at(node) != FALSE) {
        back.seed(node, sets.and(at(node), target.applyAsInt(node)));
      }
    }
    back.finish();
    return back;
  }

  int at(Unfolding.Node node) {
    return statesOf(node).states;
  }

  /** The states at a node whose successors have not been looked at. */
  int unexplored(Unfolding.Node node) {
    return node.isTooDeep() ? at(node) : sets.without(at(node), statesOf(node).passedOn);
  }

  /** No state is more of the author's jumps than this from a seed. */
  int jumps() {
    return jumps;
  }

  void seed(Unfolding.Node node, int states) {
    add(node, states, null);
  }

  /** Gives up for a reason if any one node grows more often than this. */
  void limitGrowth(int times, String reason) {
    maxGrowths = times;
    reasonToGiveUp = reason;
  }

  /** Propagates one move at a time, which finds the shortest paths, for about this much work. */
  void propagateByDistance(long work) {
    long end = sets.work() + work;
    drain();
    while (!waitingRanks.isEmpty() && sets.work() < end && !graph.isCrowded()) {
      Map<Unfolding.Node, Integer> layer = new LinkedHashMap<>();
      while (!waitingRanks.isEmpty()) {
        for (Unfolding.Node screen : takeScreens(waitingRanks.length() - 1)) {
          layer.put(screen, take(screen));
        }
      }
      layer.forEach(this::passOn);
      drain();
    }
  }

  void finish() {
    drain();
    searchOrder.settle(
        waitingRanks,
        rank -> {
          for (Unfolding.Node screen : takeScreens(rank)) {
            passOn(screen, take(screen));
          }
          drain();
        });
  }

  /** When a node first held one of some states, or -1 if it never did. */
  int firstTime(Unfolding.Node node, int states) {
    return sets.and(at(node), states) == FALSE ? -1 : firstMeeting(node, states).time();
  }

  /**
   * One of some states, of which the node must hold at least one. It is among those that came
   * first, and is like the initial state wherever it can be.
   */
  BitSet firstOf(Unfolding.Node node, int states) {
    return sets.pick(
        sets.and(firstMeeting(node, states).states(), states), semantics.encoding.initialState);
  }

  /** The way between a seed and a state that a node holds, in the order of play. */
  List<Hop> trace(Unfolding.Node end, BitSet endState) {
    List<Hop> hops = new ArrayList<>();
    BitSet state = endState;
    Unfolding.Link link = firstHolding(end, state).link();
    while (link != null) {
      sets.spend();
      Unfolding.Node source = reachable == null ? link.from() : link.to();
      BitSet next = across(link, state);
      hops.add(reachable == null ? new Hop(link, next, state) : new Hop(link, state, next));
      state = next;
      link = firstHolding(source, state).link();
    }
    if (reachable == null) {
      Collections.reverse(hops);
    }
    return hops;
  }

  /** Follows a link against the direction of the fixpoint, to a state that is nearer to a seed. */
  BitSet across(Unfolding.Link link, BitSet state) {
    Transition transition = semantics.of(link.arc());
    if (!transition.writes()) {
      return state;
    }
    return reachable == null
        ? firstOf(link.from(), transition.preimage(semantics.only(state), sets))
        : firstOf(link.to(), transition.image(semantics.only(state), sets));
  }

  private Growth firstMeeting(Unfolding.Node node, int states) {
    return first(node, held -> sets.and(held, states) != FALSE);
  }

  private Growth firstHolding(Unfolding.Node node, BitSet state) {
    return first(node, held -> sets.contains(held, state));
  }

  private Growth first(Unfolding.Node node, IntPredicate test) {
    List<Growth> history = statesOf(node).history;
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
    while (!betweenScreens.isEmpty()) {
      Unfolding.Node node = betweenScreens.remove();
      passOn(node, take(node));
    }
  }

  private List<Unfolding.Node> takeScreens(int rank) {
    waitingRanks.clear(rank);
    return Objects.requireNonNull(waitingScreens.remove(rank));
  }

  private int take(Unfolding.Node node) {
    NodeStates held = statesOf(node);
    held.waits = false;
    held.passedOn = held.states;
    return held.states;
  }

  private void passOn(Unfolding.Node node, int states) {
    for (Unfolding.Link link : reachable == null ? graph.out(node) : node.in) {
      sets.spend();
      if (!follows.test(link)) {
        continue;
      }
      if (reachable == null) {
        add(link.to(), semantics.prepare(link.arc(), states).image(states, sets), link);
      } else if (at(link.from()) != reachable.at(link.from())) {
        int before = semantics.of(link.arc()).preimage(states, sets);
        add(link.from(), sets.and(before, reachable.at(link.from())), link);
      }
    }
  }

  private void add(Unfolding.Node node, int states, Unfolding.@Nullable Link link) {
    NodeStates held = statesOf(node);
    int all = sets.or(held.states, states);
    if (all == held.states) {
      return;
    }
    if (held.history.size() == maxGrowths) {
      throw new GaveUp(reasonToGiveUp);
    }
    held.states = all;
    held.history.add(new Growth(all, time++, link));
    if (link != null
        && (link.action() instanceof Action.CountedJump
            || link.action() instanceof Action.PushCall)) {
      jumps++;
    }
    if (held.waits) {
      return;
    }
    held.waits = true;
    if (node.isScreen()) {
      int rank = searchOrder.rank(node.point);
      waitingRanks.set(rank);
      waitingScreens.computeIfAbsent(rank, key -> new ArrayList<>()).add(node);
    } else {
      betweenScreens.add(node);
    }
  }

  private NodeStates statesOf(Unfolding.Node node) {
    while (byNode.size() <= node.index) {
      byNode.add(new NodeStates());
    }
    return byNode.get(node.index);
  }
}
