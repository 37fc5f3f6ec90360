package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.machine.Precision;
import dev.storykiln.compiler.check.machine.Snapshot;
import dev.storykiln.compiler.check.report.Outlook;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.StoryException;
import java.util.stream.IntStream;

/** Finds out whether a game on an engine can still end: by a proof, or by playing copies of it. */
public final class Forecast {
  private static final int MOST_STATES = 200_000;
  private static final int GAMES = 200;
  private static final int LONGEST_GAME = 500;

  private final SearchContext context;
  private final Snapshot snapshot;

  public Forecast(StoryIr story, Budget budget, Evidence evidence) {
    context = new SearchContext(story, budget, evidence);
    snapshot = new Snapshot(context.model);
  }

  public Outlook of(Playthrough play) {
    if (play.paused()) {
      return Outlook.UNDECIDED;
    }
    // A copy would call the game's own functions.
    boolean mayPlay = context.model.story.externalFunctions().isEmpty();
    if (mayPlay && IntStream.range(0, GAMES).anyMatch(game -> ends(play.copy()))) {
      return Outlook.CAN_END;
    }
    Interval canEnd =
        context.aimSearch.of(
            snapshot.of(play), Aim.ENDING, Precision.coarsest(context.model), MOST_STATES);
    if (canEnd.isNo()) {
      return context.isMeantToEnd() ? Outlook.CANNOT_END : Outlook.OPEN_ENDED;
    }
    return canEnd.isYes() ? Outlook.CAN_END : Outlook.UNDECIDED;
  }

  private boolean ends(Playthrough copy) {
    try {
      for (int moves = 0; moves < LONGEST_GAME && !copy.ended(); moves++) {
        context.budget.check();
        copy.choose(context.game.random.nextInt(copy.choiceCount()));
        while (copy.paused()) {
          copy.nextLine();
        }
      }
    } catch (StoryException failed) {
      return false;
    }
    return context.game.executor.screens().judge(snapshot.of(copy)).ends().isYes();
  }
}
