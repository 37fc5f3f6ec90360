package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.Offered;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Leads a game along a state space, vertex by vertex. Where the game goes another way than was
 * meant, it carries on from there, and remembers the nearest that it came.
 */
final class Guide {
  private static final int FAR = Integer.MAX_VALUE;

  /** It gives up after passing so many vertices without getting nearer. */
  private static final int PATIENCE = 200;

  /** Some edges to get to, and for each vertex a number that falls on the shortest way there. */
  static final class Distances {
    private final Set<Edge> targets;
    private final Predicate<Edge> along;
    private final int[] ranks;

    Distances(StateSpace space, Collection<Edge> targets, Predicate<Edge> along) {
      this.targets = new HashSet<>(targets);
      this.along = along;
      ranks = new int[space.vertices.size()];
      Arrays.fill(ranks, FAR);
      // Only moves count towards the length of a way.
      Deque<Edge> near = new ArrayDeque<>();
      Deque<Edge> further = new ArrayDeque<>();
      targets.forEach(edge -> (edge.isMove() ? further : near).add(edge));
      for (int rank = 0; !near.isEmpty() || !further.isEmpty(); ) {
        if (near.isEmpty()) {
          near.addAll(further);
          further.clear();
        }
        Vertex vertex = near.remove().from;
        if (ranks[vertex.index] == FAR) {
          ranks[vertex.index] = rank++;
          for (Edge edge : vertex.in) {
            if (ranks[edge.from.index] == FAR && along.test(edge)) {
              (edge.isMove() ? further : near).add(edge);
            }
          }
        }
      }
    }

    boolean leadFrom(Vertex vertex) {
      return ranks[vertex.index] != FAR;
    }

    int of(Edge edge) {
      return targets.contains(edge) ? -1 : along.test(edge) ? ranks[edge.to.index] : FAR;
    }
  }

  /** What kept the game from its target. */
  Blame obstacle = Blame.NONE;

  private final Playout game;
  private Vertex at;

  Guide(StateSpace space, Playout game) {
    this.game = game;
    at = space.root();
    game.start();
  }

  /** Tells whether the game has taken one of the target edges. */
  boolean lead(Distances distances) {
    int nearest = FAR;
    int patience = PATIENCE;
    while (distances.leadFrom(at) && patience-- > 0) {
      List<Edge> ways = at.out.stream().sorted(Comparator.comparingInt(distances::of)).toList();
      Edge taken = take(ways, distances);
      if (distances.ranks[at.index] < nearest) {
        nearest = distances.ranks[at.index];
        patience = PATIENCE;
        obstacle = ways.get(0).doubt();
      }
      // Where a run fails or is lost, the game may be a little further on.
      if (taken == null || !(isAt(taken.to) || (taken.to.out.isEmpty() && !taken.to.isScreen()))) {
        return false;
      }
      at = taken.to;
      if (distances.of(taken) < 0) {
        return true;
      }
    }
    return false;
  }

  private boolean isAt(Vertex vertex) {
    Configuration state = game.isOnScreen() ? game.played().screen() : game.running();
    return state != null
        && game.isOnScreen() == vertex.isScreen()
        && state.address() == vertex.state.address();
  }

  /** Takes the first of the ways that the game lets it. */
  private @Nullable Edge take(List<Edge> ways, Distances distances) {
    if (at.kind == Halt.Kind.DOUBT) {
      game.advance(1);
      Interval observed = game.executor.observed();
      Edge edge =
          ways.stream()
              .filter(
                  way ->
                      observed != null
                          && Objects.requireNonNull(way.outcome).contains(observed.low()))
              .findFirst()
              .orElse(null);
      if (edge != null) {
        follow(edge, 1);
      }
      return edge;
    }
    for (Edge edge : ways) {
      if (distances.of(edge) != FAR && begin(edge)) {
        follow(edge, 0);
        return edge;
      }
    }
    return null;
  }

  /** Runs the milestones of an edge from one of them on. */
  private void follow(Edge edge, int first) {
    game.advance(0);
    for (int milestone = first; milestone < edge.milestones; milestone++) {
      if (edge.skipped != null && edge.skipped.get(milestone)) {
        game.stepOver();
      } else {
        game.advance(1);
      }
    }
  }

  private boolean begin(Edge edge) {
    if (edge.move == null) {
      if (edge.outcome != null) {
        Objects.requireNonNull(game.running()).decide(edge.outcome);
      }
      return true;
    }
    Move move = edge.move instanceof Move.Choose choose ? counterpart(choose) : edge.move;
    if (move == null || move instanceof Move.WriteAnything) {
      return false;
    }
    game.begin(game.played(), move);
    return true;
  }

  /** The game's own offer of a choice, which may be on offer several times. */
  private @Nullable Move counterpart(Move.Choose choose) {
    Predicate<Offered> same = offer -> offer.isOf(choose.offer());
    long earlier = at.state.offers().subList(0, choose.index()).stream().filter(same).count();
    List<Offered> offers = game.played().screen().offers();
    int[] places =
        IntStream.range(0, offers.size()).filter(i -> same.test(offers.get(i))).toArray();
    int index = places.length == 0 ? -1 : places[(int) Math.min(earlier, places.length - 1)];
    return index < 0 ? null : new Move.Choose(index, offers.get(index));
  }
}
