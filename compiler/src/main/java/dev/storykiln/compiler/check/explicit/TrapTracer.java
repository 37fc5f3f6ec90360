package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.Offered;
import dev.storykiln.compiler.check.machine.Precision;
import java.util.List;
import java.util.function.Function;

/** Proves that a game which has been played can no longer end, and finds the move to blame. */
final class TrapTracer {
  private static final int WORK_PER_STATE = 100;
  private static final int PLAIN_STATES = 100;
  private static final int LEAST_STATES = 1000;
  private static final int MOST_STATES = 100_000;
  private static final int LUCKY_GAMES = 2;
  private static final int LUCKY_MOVES = 100;

  private final SearchContext context;
  private final Playout game;
  private final Precision coarsest;
  private final Precision declared;
  private final Precision fine;

  TrapTracer(SearchContext context) {
    this.context = context;
    game = context.game;
    coarsest = Precision.coarsest(context.model);
    declared = Precision.declared(context.model);
    fine = Precision.fine(context.model);
  }

  /** A proof costs more than many games, so all proofs together take no longer than the games. */
  boolean isAffordable() {
    return context.aimSearch.states * WORK_PER_STATE < game.work;
  }

  /** If a game can no longer end, reports the move since which it could not. */
  void trace(PlayedMove last) {
    trace(last, (int) Math.min(MOST_STATES, LEAST_STATES + game.work / WORK_PER_STATE / 10));
  }

  /** The same, but only if a few states show it. */
  void traceIfPlain(PlayedMove last) {
    trace(last, LEAST_STATES);
  }

  private void trace(PlayedMove last, int most) {
    if (context.isMeantToEnd()
        && !last.judgement().ends().isYes()
        && !endsByLuck(last)
        && canEnd(last, most).isNo()) {
      // A plain dead end is traced first, in case the time runs out on the finer proofs.
      List<PlayedMove> history = last.all();
      Function<PlayedMove, Interval> plainly =
          played -> context.aimSearch.of(played.screen(), Aim.ENDING, fine, PLAIN_STATES);
      traceBack(
          history.subList(0, traceBack(history, plainly) + 1), played -> canEnd(played, most));
    }
  }

  /**
   * Takes moves of which the last is doomed, goes back in growing strides, and gives the index of
   * the first that is known to be.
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

  private Interval canEnd(PlayedMove played, int most) {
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
        int index = game.random.nextInt(offers.size());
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
