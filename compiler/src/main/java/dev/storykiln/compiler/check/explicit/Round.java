package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.spi.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One state space, and what is learnt from it. Each question tells whether it is now decided. */
final class Round {
  private static final int ATTEMPTS = 3;

  /** Once there is something to refine, so many vertices are worth going over for more. */
  private static final long PATIENCE = 3_000_000;

  final StateSpace space;
  final Refinement refinement;
  final Inquiry inquiry;

  /** What stands in the way, if no refinement can help and no cause is to blame. */
  String obstacle = "the search cannot follow all of it";

  /** Whether the refinement is for failures alone, which a search that is cut short judges well. */
  boolean hazardsAreBlamed;

  private final Playout game;
  private long work;

  Round(Inquiry inquiry, StateSpace space) {
    this.inquiry = inquiry;
    this.space = space;
    game = inquiry.game;
    refinement = new Refinement(space.precision);
  }

  /** Tries to get play through some edges, and blames what keeps it from the desired effect. */
  boolean pursue(
      Collection<Edge> edges, Blame doubt, Predicate<Guide> onArrival, BooleanSupplier done) {
    if (done.getAsBoolean() || (work > PATIENCE && !refinement.isEmpty())) {
      return done.getAsBoolean();
    }
    inquiry.budget.check();
    work += space.vertices.size();
    Guide.Bearings bearings = new Guide.Bearings(space, edges, edge -> true);
    Blame blame = doubt;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (attempt == 1) {
        // The shortest way may count on a choice that is not there, where a longer one need not.
        Guide.Bearings sure = new Guide.Bearings(space, edges, edge -> edge.possible().isYes());
        bearings = sure.leadFrom(space.root()) ? sure : bearings;
      }
      Guide guide = new Guide(space, game);
      blame = guide.lead(bearings) && onArrival.test(guide) ? doubt : guide.obstacle.and(doubt);
      game.finishStep();
      if (done.getAsBoolean()) {
        return true;
      }
    }
    // The doubt that is nearest to a fault is the likeliest to rule it out.

    refinement.blame(refinement.opens(doubt) ? doubt : blame);
    return false;
  }

  private boolean pursue(Waypoint waypoint, StateSpace.Ways ways) {
    return pursue(ways.edges(), ways.doubt(), guide -> true, () -> inquiry.sightings.has(waypoint));
  }

  /** Whether each of some waypoints is either met by play or ruled out. */
  boolean settles(Predicate<Waypoint> wanted) {
    boolean settled = holdsAllStates();
    for (Map.Entry<Waypoint, StateSpace.Ways> entry : space.waypoints.entrySet()) {
      if (wanted.test(entry.getKey()) && !inquiry.content.isRuledOut(entry.getKey())) {
        settled &= pursue(entry.getKey(), entry.getValue());
      }
    }
    return settled;
  }

  boolean holdsAllStates() {
    Map<Integer, List<Vertex>> lost =
        space.vertices.stream()
            .filter(vertex -> vertex.kind == Halt.Kind.LOST)
            .collect(Collectors.groupingBy(vertex -> vertex.state.address()));
    for (List<Vertex> group : lost.values()) {
      Blame own = group.get(0).blame;
      if (space.precision.isShallow(own)
          && inquiry.model.code.at(group.get(0).state.address()) instanceof Statement.Return) {
        refinement.blame(own);
      }
      // Beyond that, more recursion is the remedy only if play really gets so deep.
      pursue(
          into(group),
          Blame.NONE,
          guide -> {
            refinement.blame(own);
            return true;
          },
          () -> false);
    }
    refinement.close();
    return space.isClosed();
  }

  static List<Edge> into(List<Vertex> vertices) {
    return vertices.stream().flatMap(vertex -> vertex.in.stream()).toList();
  }

  boolean settlesErrors() {
    boolean failures =
        settles(
            waypoint ->
                waypoint.kind() == Waypoint.Kind.ERROR
                    || waypoint.kind() == Waypoint.Kind.UNFINISHED_CALL);
    hazardsAreBlamed = !refinement.isEmpty();
    refinement.close();
    return settlesLoops() && failures;
  }

  private boolean settlesLoops() {
    Attractor stops = Attractor.ofSteps(space);
    StoryIr story = inquiry.model.story;
    int limit =
        story.sites().isEmpty() ? Step.MAX_JUMPS : Math.min(Step.MAX_JUMPS, story.callLimit());
    Map<Waypoint, List<Edge>> loops = new LinkedHashMap<>();
    List<Edge> slow = new ArrayList<>();
    boolean settled = true;
    for (Vertex vertex : space.vertices) {
      settled &= stops.at(vertex).isExact();
      for (Edge edge : vertex.in) {
        if (stops.at(vertex).isNo() && (edge.from.index == 0 || !stops.at(edge.from).isNo())) {
          loops
              .computeIfAbsent(
                  new Waypoint(Waypoint.Kind.LOOP, vertex.state.address()),
                  key -> new ArrayList<>())
              .add(edge);
        } else if (stops.must.get(vertex.index)
            && stops.jumps[vertex.index] + edge.jumps + 1 >= limit) {
          slow.add(edge);
        }
      }
    }
    stops.blame(refinement::blame);
    for (Map.Entry<Waypoint, List<Edge>> loop : loops.entrySet()) {
      settled &=
          pursue(
              loop.getValue(),
              Blame.NONE,
              guide -> runsAway(loop.getKey()),
              () -> inquiry.sightings.has(loop.getKey()));
    }
    if (!slow.isEmpty()) {
      obstacle = "a step may take " + limit + " jumps";
      pursue(slow, Blame.NONE, guide -> true, () -> false);
    }
    return settled && slow.isEmpty();
  }

  private boolean runsAway(Waypoint loop) {
    game.finishStep();
    if (game.ranAway) {
      inquiry.sightings.note(loop);
    }
    return true;
  }

  boolean settlesStuck() {
    boolean settled = holdsAllStates();
    Attractor freed = Attractor.of(space, Aim.CHOICE, inquiry);
    Map<Integer, List<Vertex>> idle =
        space.vertices.stream()
            .filter(vertex -> vertex.isIdle() && !freed.at(vertex).isYes())
            .collect(
                Collectors.groupingBy(
                    vertex -> vertex.standing().menu().index(), TreeMap::new, Collectors.toList()));
    for (Map.Entry<Integer, List<Vertex>> screens : idle.entrySet()) {
      Waypoint stuck = new Waypoint(Waypoint.Kind.STUCK, screens.getKey());
      List<Edge> edges = into(screens.getValue());
      settled &=
          pursue(edges, edges.get(0).doubt(), guide -> true, () -> inquiry.sightings.has(stuck));
    }
    if (!settled) {
      freed.blame(refinement::blame);
    }
    return settled;
  }
}
