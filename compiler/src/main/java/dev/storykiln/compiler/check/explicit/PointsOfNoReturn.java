package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the moves after which no ending, or no winning one, can be reached. */
final class PointsOfNoReturn {
  private final Round round;
  private final StateSpace space;
  private final SearchContext context;
  private final Aim aim;
  private final Attractor ends;

  /** For traps, where the game's writes free the player; otherwise where the player can win. */
  private final Attractor other;

  private PointsOfNoReturn(Round round, Aim aim) {
    this.round = round;
    this.aim = aim;
    space = round.space;
    context = round.context;
    ends = Attractor.of(space, Aim.ENDING, context);
    other = Attractor.of(space, aim == Aim.WIN ? aim : Aim.CHOICE, context);
  }

  /** Tells whether all have been found. */
  static boolean settles(Round round, Aim aim) {
    if (!round.context.isMeantToEnd()) {
      boolean settled =
          round.settles(
              occurrence ->
                  occurrence.kind() == Occurrence.Kind.WIN && !round.context.isMeantToEnd());
      if (!round.context.isMeantToEnd()) {
        return settled;
      }
    }
    return new PointsOfNoReturn(round, aim).find();
  }

  /** Whether a screen has the fault. One that is stuck has that fault instead. */
  private Interval isInside(Vertex screen) {
    return aim == Aim.WIN
        ? ends.at(screen).and(other.at(screen).not()).and(screen.judgement().ends().not())
        : ends.at(screen).not().and(other.at(screen));
  }

  private boolean find() {
    boolean settled = round.holdsAllStates();
    List<Vertex> unsure =
        space.vertices.stream()
            .filter(vertex -> vertex.isScreen() && !isInside(vertex).isExact())
            .toList();
    if (!unsure.isEmpty()) {
      settled = false;
      if (aim == Aim.WIN) {
        unsure.forEach(screen -> round.refinement.blame(screen.judgement().ends().blame()));
      }
      ends.blame(round.refinement::blame);
      other.blame(round.refinement::blame);
    }
    Predicate<Vertex> inside = vertex -> vertex.isScreen() && isInside(vertex).isYes();
    BitSet entering = Attractor.leadingTo(space, inside, edge -> !edge.isMove());
    Guide.Distances inwards =
        new Guide.Distances(
            space,
            Round.into(space.vertices.stream().filter(inside).toList()).stream()
                .filter(edge -> !edge.isMove())
                .toList(),
            edge -> !edge.isMove());
    Map<Occurrence, List<Edge>> entrances = new LinkedHashMap<>();
    for (Vertex vertex : space.vertices) {
      for (Edge edge :
          vertex.index == 0 || (vertex.isScreen() && !inside.test(vertex))
              ? vertex.out
              : List.<Edge>of()) {
        boolean repeats = entering.get(0) && edge.move != null && edge.move.restarts();
        if (entering.get(edge.to.index) && !repeats) {
          entrances
              .computeIfAbsent(
                  Discoveries.pointOfNoReturn(aim, edge.move), key -> new ArrayList<>())
              .add(edge);
        }
      }
    }
    for (Map.Entry<Occurrence, List<Edge>> entrance : entrances.entrySet()) {
      settled &= pursue(entrance.getKey(), entrance.getValue(), inwards);
    }
    return settled;
  }

  private boolean pursue(Occurrence occurrence, List<Edge> edges, Guide.Distances inwards) {
    List<Edge> firsts =
        edges.stream().filter(edge -> !edge.isMove() || isInside(edge.from).isNo()).toList();
    Playout game = context.game;
    return round.pursue(
        firsts.isEmpty() ? edges : firsts,
        Blame.NONE,
        guide -> {
          if (!game.isOnScreen() && !guide.lead(inwards)) {
            return false;
          }
          PlayedMove played = game.played();
          // The guide may have taken one offer of a choice for another, so this is asked afresh.
          if (context
              .aimSearch
              .of(played.screen(), aim, space.precision, space.vertices.size() + 1000)
              .isNo()) {
            context.discoveries.missAim(aim, played, !firsts.isEmpty());
          }
          return true;
        },
        () -> context.discoveries.has(occurrence));
  }
}
