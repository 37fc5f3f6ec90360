package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Precision;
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
  private static final int FRONTIER_SAMPLES = 6;

  /** Once there is something to refine, so many vertices are worth going over for more. */
  private static final long PATIENCE = 3_000_000;

  final StateSpace space;
  final Refinement refinement;
  final SearchContext context;

  /** What stands in the way, if no refinement can help and no cause is to blame. */
  String obstacle = "the search cannot follow all of it";

  /** Whether the refinement is for failures alone, which a search that is cut short judges well. */
  boolean hazardsAreBlamed;

  private final Playout game;
  private long work;

  Round(SearchContext context, StateSpace space) {
    this.context = context;
    this.space = space;
    game = context.game;
    refinement = new Refinement(space.precision);
  }

  /** Tries to get play through some edges, and blames what keeps it from the desired effect. */
  boolean pursue(
      Collection<Edge> edges, Blame doubt, Predicate<Guide> onArrival, BooleanSupplier done) {
    if (done.getAsBoolean() || (work > PATIENCE && !refinement.isEmpty())) {
      return done.getAsBoolean();
    }
    context.budget.check();
    work += space.vertices.size();
    Guide.Distances distances = new Guide.Distances(space, edges, edge -> true);
    Blame blame = doubt;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (attempt == 1) {
        // The shortest way may count on a choice that is not there, where a longer one need not.
        Guide.Distances sure = new Guide.Distances(space, edges, edge -> edge.possible().isYes());
        distances = sure.leadFrom(space.root()) ? sure : distances;
      }
      Guide guide = new Guide(space, game);
      blame = guide.lead(distances) && onArrival.test(guide) ? doubt : guide.obstacle.and(doubt);
      game.finishStep();
      if (done.getAsBoolean()) {
        return true;
      }
    }
    // The doubt that is nearest to a fault is the likeliest to rule it out.

    refinement.blame(space.precision.leavesOpen(doubt) ? doubt : blame);
    return false;
  }

  private boolean pursue(Occurrence occurrence, StateSpace.Ways ways) {
    return pursue(
        ways.edges(), ways.doubt(), guide -> true, () -> context.discoveries.has(occurrence));
  }

  /** Whether each of some occurrences is either met by play or ruled out. */
  boolean settles(Predicate<Occurrence> wanted) {
    boolean settled = holdsAllStates();
    for (Map.Entry<Occurrence, StateSpace.Ways> entry : space.occurrences.entrySet()) {
      if (wanted.test(entry.getKey()) && !context.content.isRuledOut(entry.getKey())) {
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
          && context.model.code.at(group.get(0).state.address()) instanceof Statement.Return) {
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

  /**
   * For a search that was cut short: its precision, with the sequences, read counts and once-only
   * choices that keep play from its furthest states. A loop that they end may be all that fills it.
   */
  Precision boundLoops() {
    int size = space.vertices.size();
    for (int i = 0; i < FRONTIER_SAMPLES; i++) {
      Vertex far = space.vertices.get(size - 1 - i * size / (4 * FRONTIER_SAMPLES));
      Guide guide = new Guide(space, game);
      if (!guide.lead(new Guide.Distances(space, far.in, edge -> true))) {
        refinement.blame(
            guide.obstacle.map(
                cause ->
                    context.model.code.causes.isBookkeeping(cause) && !space.precision.tracks(cause)
                        ? Blame.of(cause)
                        : Blame.NONE));
      }
      game.finishStep();
    }
    return refinement.isEmpty() ? space.precision : refinement.next();
  }

  static List<Edge> into(List<Vertex> vertices) {
    return vertices.stream().flatMap(vertex -> vertex.in.stream()).toList();
  }

  /** Whether each step is followed to its end, and some failures are met or ruled out. */
  boolean settlesErrors(Predicate<Occurrence> wanted) {
    boolean failures =
        settles(
            occurrence ->
                occurrence.kind() == Occurrence.Kind.UNFINISHED_CALL
                    || (occurrence.kind() == Occurrence.Kind.ERROR && wanted.test(occurrence)));
    hazardsAreBlamed = !refinement.isEmpty();
    refinement.close();
    return settlesLoops() && failures;
  }

  private boolean settlesLoops() {
    Attractor stops = Attractor.ofSteps(space);
    StoryIr story = context.model.story;
    int limit =
        story.sites().isEmpty() ? Step.MAX_JUMPS : Math.min(Step.MAX_JUMPS, story.callLimit());
    Map<Occurrence, List<Edge>> loops = new LinkedHashMap<>();
    List<Edge> slow = new ArrayList<>();
    boolean settled = true;
    for (Vertex vertex : space.vertices) {
      settled &= stops.at(vertex).isExact();
      for (Edge edge : vertex.in) {
        if (stops.at(vertex).isNo() && (edge.from.index == 0 || !stops.at(edge.from).isNo())) {
          loops
              .computeIfAbsent(
                  new Occurrence(Occurrence.Kind.LOOP, vertex.state.address()),
                  key -> new ArrayList<>())
              .add(edge);
        } else if (stops.must.get(vertex.index)
            && stops.jumps[vertex.index] + edge.jumps + 1 >= limit) {
          slow.add(edge);
        }
      }
    }
    stops.blame(refinement::blame);
    for (Map.Entry<Occurrence, List<Edge>> loop : loops.entrySet()) {
      settled &=
          pursue(
              loop.getValue(),
              Blame.NONE,
              guide -> runsAway(loop.getKey()),
              () -> context.discoveries.has(loop.getKey()));
    }
    if (!slow.isEmpty()) {
      obstacle = "a step may take " + limit + " jumps";
      pursue(slow, Blame.NONE, guide -> true, () -> false);
    }
    return settled && slow.isEmpty();
  }

  private boolean runsAway(Occurrence loop) {
    game.finishStep();
    if (game.ranAway) {
      context.discoveries.note(loop);
    }
    return true;
  }

  boolean settlesStuck(Predicate<Occurrence> wanted) {
    boolean settled = holdsAllStates();
    boolean mayBeFreed = false;
    Attractor freed = Attractor.of(space, Aim.CHOICE, context);
    Map<Integer, List<Vertex>> idle =
        space.vertices.stream()
            .filter(vertex -> vertex.isIdle() && !freed.at(vertex).isYes())
            .collect(
                Collectors.groupingBy(
                    vertex -> vertex.judgement().menu().index(),
                    TreeMap::new,
                    Collectors.toList()));
    for (Map.Entry<Integer, List<Vertex>> screens : idle.entrySet()) {
      Occurrence stuck = new Occurrence(Occurrence.Kind.STUCK, screens.getKey());
      List<Edge> edges = into(screens.getValue());
      if (wanted.test(stuck)
          && !context.suspects.isRuledOut(stuck)
          && !pursue(
              edges, edges.get(0).doubt(), guide -> true, () -> context.discoveries.has(stuck))) {
        settled = false;
        mayBeFreed |= screens.getValue().stream().anyMatch(screen -> !freed.at(screen).isNo());
      }
    }
    if (mayBeFreed) {
      freed.blame(refinement::blame);
    }
    return settled;
  }
}
