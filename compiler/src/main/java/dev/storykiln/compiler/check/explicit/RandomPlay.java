package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.Offered;
import dev.storykiln.compiler.check.machine.Precision;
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
  private static final int WORK_PER_STATE = 100;
  private static final int PLAIN_STATES = 100;
  private static final int LEAST_STATES = 1000;
  private static final int MOST_STATES = 100_000;
  private static final int LUCKY_GAMES = 2;
  private static final int LUCKY_MOVES = 100;
  private static final int MOST_PUSHED = 4;

  /** Play stops once it has gone on so many times longer than it took to meet anything new. */
  private static final int PATIENCE = 10;

  private static final long LEAST_WORK = 20_000_000;

  private final SearchContext context;
  private final Playout game;
  private final Precision coarsest;
  private final Precision declared;
  private final Precision fine;
  private final SplittableRandom random;
  private final List<VariableSymbol> stats;

  private final Map<String, Integer> taken = new HashMap<>();

  private final Checkpoints checkpoints;
  private int games;

  RandomPlay(SearchContext context) {
    this.context = context;
    game = context.game;
    coarsest = Precision.coarsest(context.model);
    declared = Precision.declared(context.model);
    fine = Precision.fine(context.model);
    random = game.random;
    stats =
        context.model.story.state().variables().stream()
            .filter(
                variable ->
                    variable.key().isAuthors()
                        && (variable.isInteger()
                            || variable.types().equals(Set.of(ValueType.LIST))))
            .toList();
    checkpoints = new Checkpoints(context, stats);
  }

  /** Plays for about so many statements, or until there is no more need. */
  void run(long work, boolean seeksTraps, BooleanSupplier done) {
    long end = game.work + work;
    while (game.work < end && !isStale() && !done.getAsBoolean()) {
      PlayedMove last =
          play((SHORTEST_GAME << Math.min(DOUBLINGS, Integer.numberOfTrailingZeros(++games))), end);
      if (seeksTraps
          && last != null
          && context.isMeantToEnd()
          && !last.judgement().ends().isYes()) {
        // A proof costs more than many games, so all proofs together take no longer than the games.
        if (context.aimSearch.states * WORK_PER_STATE < game.work) {
          seekTrap(last);
        }
      }
    }
  }

  private boolean isStale() {
    return game.work > LEAST_WORK + PATIENCE * checkpoints.workAtLatest;
  }

  /** Gives the last screen. */
  private @Nullable PlayedMove play(int length, long end) {
    Function<List<Move>, Move> strategy = strategy();
    if (checkpoints.isEmpty() || random.nextBoolean()) {
      game.start();
      game.finishStep();
    } else {
      game.returnTo(checkpoints.pick(random));
    }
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

  /**
   * If a game can no longer end, goes back in growing strides to the move since which it could not.
   */
  private void seekTrap(PlayedMove last) {
    if (!endsByLuck(last) && canEnd(last).isNo()) {
      // A plain dead end is traced first, in case the time runs out on the finer proofs.
      List<PlayedMove> history = last.all();
      Function<PlayedMove, Interval> plainly =
          played -> context.aimSearch.of(played.screen(), Aim.ENDING, fine, PLAIN_STATES);
      traceBack(history.subList(0, traceBack(history, plainly) + 1), this::canEnd);
    }
  }

  /**
   * Takes moves of which the last is doomed, and gives the index of the first that is known to be.
   */
  private int traceBack(List<PlayedMove> history, Function<PlayedMove, Interval> canEndFrom) {
    int free = -1;
    int doomed = history.size() - 1;
    boolean sure = true;
    for (int stride = 1; doomed - free > 1; stride = Math.min(stride * 2, history.size())) {
      report(history.get(doomed), false);
      int earlier = Math.max(doomed - stride, Math.floorDiv(free + doomed, 2));
      Interval canEnd = canEndFrom.apply(history.get(earlier));
      if (canEnd.isNo()) {
        doomed = earlier;
      } else {
        free = earlier;
        sure = canEnd.isYes() || endsByLuck(history.get(earlier));
      }
    }
    report(history.get(doomed), sure);
    return doomed;
  }

  private Interval canEnd(PlayedMove played) {
    int most = (int) Math.min(MOST_STATES, LEAST_STATES + game.work / WORK_PER_STATE / 10);
    // A doomed game often has little left to do, and then tracking everything is quickest.
    Interval answer = Interval.maybe(Blame.NONE);
    for (Precision first : List.of(fine, declared, coarsest)) {
      answer =
          answer.isExact()
              ? answer
              : context.aimSearch.of(played.screen(), Aim.ENDING, first, most);
    }
    return answer;
  }

  private boolean endsByLuck(PlayedMove from) {
    for (int attempt = 0; attempt < LUCKY_GAMES; attempt++) {
      game.returnTo(from);
      for (int moves = 0; moves < LUCKY_MOVES && game.isOnScreen(); moves++) {
        List<Offered> offers = game.played().screen().offers();
        if (game.played().judgement().ends().isYes()) {
          return true;
        } else if (offers.isEmpty()) {
          break;
        }
        int index = random.nextInt(offers.size());
        game.begin(game.played(), new Move.Choose(index, offers.get(index)));
        game.finishStep();
      }
    }
    return false;
  }

  private void report(PlayedMove played, boolean first) {
    if (!played.screen().offers().isEmpty()
        || context.aimSearch.of(played.screen(), Aim.CHOICE).isYes()) {
      context.discoveries.missAim(Aim.ENDING, played, first);
    }
  }
}
