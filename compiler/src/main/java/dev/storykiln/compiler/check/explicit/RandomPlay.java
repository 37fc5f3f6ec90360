package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays games, from the start or from where something new was met. Some pick at random, some seek
 * rare choices, some have favourites, and some push a few integers or lists up or down as hard as
 * they can, which finds the endings that those decide.
 */
final class RandomPlay {
  private static final int SHORTEST_GAME = 60;
  private static final int DOUBLINGS = 7;
  private static final int LONGEST_PATH = 20_000;
  private static final int MOST_PUSHED = 4;

  /** Play stops once it has gone on so many times longer than it took to meet anything new. */
  private static final int PATIENCE = 10;

  private static final long LEAST_WORK = 20_000_000;

  private final SearchContext context;
  private final Playout game;
  private final SplittableRandom random;
  private final List<VariableSymbol> stats;

  private final Map<String, Integer> taken = new HashMap<>();

  private final Checkpoints checkpoints;
  private final Climbs climbs = new Climbs();
  private final TrapTracer tracer;
  private int games;

  RandomPlay(SearchContext context) {
    this.context = context;
    game = context.game;
    random = game.random;
    stats =
        context.model.story.state().variables().stream()
            .filter(
                variable ->
                    variable.key().isAuthors()
                        && (variable.isInteger()
                            || variable.types().equals(Set.of(ValueType.LIST))))
            .toList();
    checkpoints = new Checkpoints(context, stats, climbs);
    tracer = new TrapTracer(context);
  }

  /** Plays for about so many statements, or until there is no more need. */
  void run(long work, boolean seeksTraps, BooleanSupplier done) {
    long end = game.work + work;
    while (game.work < end && !isStale() && !done.getAsBoolean()) {
      Function<List<Move>, Move> strategy = strategy();
      if (checkpoints.isEmpty() || random.nextBoolean()) {
        game.start();
        game.finishStep();
      } else {
        game.returnTo(checkpoints.pick(random));
      }
      int length = SHORTEST_GAME << Math.min(DOUBLINGS, Integer.numberOfTrailingZeros(++games));
      PlayedMove last = playOn(strategy, length, end);
      if (seeksTraps && last != null && tracer.isAffordable()) {
        tracer.trace(last);
      }
    }
  }

  /**
   * Takes each integer and list as far as it goes, for about so many statements. There, something
   * may have run out that every ending needs.
   */
  void climb(long work, BooleanSupplier done) {
    long end = game.work + work;
    for (Climbs.Climb climb = climbs.next();
        climb != null && game.work < end && !done.getAsBoolean();
        climb = climbs.next()) {
      long before = game.work;
      game.returnTo(climb.best);
      playOn(this::anyOf, climb.beginTry(), end);
      climb.charge(game.work - before);
      if (climb.isAtTop() && climb.isLong()) {
        tracer.traceIfPlain(climb.best);
      }
    }
  }

  private boolean isStale() {
    return game.work > LEAST_WORK + PATIENCE * checkpoints.workAtLatest;
  }

  /** Gives the last screen. */
  private @Nullable PlayedMove playOn(Function<List<Move>, Move> strategy, int length, long end) {
    int stop = Math.min(LONGEST_PATH, game.played().length() + length);

    PlayedMove last = null;
    while (game.isOnScreen()) {
      last = game.played();
      checkpoints.visit(last);
      boolean ends = last.judgement().ends().isYes();
      List<Move> moves =
          game.executor.screens().moves(last.screen(), last.screen().offers().isEmpty() && !ends);
      List<Move> choices = moves.stream().filter(Move.Choose.class::isInstance).toList();
      if (moves.isEmpty()
          || last.length() >= stop
          || game.work > end
          || (ends && random.nextInt(4) == 0)) {
        break;
      }
      boolean chooses =
          !choices.isEmpty() && (choices.size() == moves.size() || random.nextInt(6) > 0);
      Move move = chooses ? strategy.apply(choices) : anyOf(moves);
      game.begin(last, move);
      game.finishStep();
    }
    return last;
  }

  private <T> T anyOf(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private Function<List<Move>, Move> strategy() {
    int kind = random.nextInt(4);
    if (kind == 0) {
      return choices -> {
        Move rarest =
            best(choices, move -> random.nextDouble() * 2 - taken.getOrDefault(idOf(move), 0));
        taken.merge(idOf(rarest), 1, Integer::sum);
        return rarest;
      };
    } else if (kind == 1) {
      Map<String, Double> liking = new HashMap<>();
      return choices ->
          best(
              choices,
              move ->
                  random.nextDouble()
                      * liking.computeIfAbsent(idOf(move), id -> Math.pow(random.nextDouble(), 2)));
    } else if (kind == 2 && !stats.isEmpty()) {
      Map<VariableSymbol, Integer> weights = new LinkedHashMap<>();
      for (int i = random.nextInt(MOST_PUSHED); i >= 0; i--) {
        weights.merge(anyOf(stats), random.nextBoolean() ? 1 : -1, Integer::sum);
      }
      return choices -> push(choices, weights);
    }
    return this::anyOf;
  }

  private static String idOf(Move choice) {
    return ((Move.Choose) choice).offer().choice.id();
  }

  private Move push(List<Move> choices, Map<VariableSymbol, Integer> weights) {
    PlayedMove from = game.played();
    return best(
        choices,
        move -> {
          game.begin(from, move);
          game.finishStep();
          Configuration state = game.isOnScreen() ? game.played().screen() : from.screen();
          return random.nextDouble()
              + weights.entrySet().stream()
                  .mapToDouble(
                      weight ->
                          (double) weight.getValue()
                              * (double)
                                  context.measure(game.executor.read(state, weight.getKey())))
                  .sum();
        });
  }

  private static Move best(List<Move> choices, ToDoubleFunction<Move> merit) {
    double[] merits = choices.stream().mapToDouble(merit).toArray();
    return choices.get(
        IntStream.range(0, merits.length)
            .boxed()
            .max(Comparator.comparingDouble(i -> merits[i]))
            .orElseThrow());
  }
}
