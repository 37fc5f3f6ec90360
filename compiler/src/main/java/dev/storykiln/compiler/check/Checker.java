package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.explicit.Forecast;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Outlook;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Decides whether a story can always be finished. */
public final class Checker {
  public static final int DEFAULT_SECONDS = 60;

  private Checker() {}

  /** As the method below, for a caller who waits for the report. */
  public static Report check(StoryIr ir, Story story, Duration timeLimit, Consumer<String> progress)
      throws InterruptedException {
    return check(ir, story, timeLimit, progress, finding -> {});
  }

  /**
   * Checks a story. What it cannot decide within its time and memory, the report's verdicts name.
   *
   * @param story the same story on an engine, which replays every path
   * @param progress is told what is going on, from another thread, up to ten times a second
   * @param found is told each finding at once, and never during a call of the other; the report may
   *     have a shorter path
   * @throws InterruptedException if this thread is interrupted, which also stops the work
   */
  public static Report check(
      StoryIr ir,
      Story story,
      Duration timeLimit,
      Consumer<String> progress,
      Consumer<Finding> found)
      throws InterruptedException {
    Evidence evidence = new Evidence(ir, story, found);
    Budget budget =
        new Budget(
            timeLimit,
            status -> {
              synchronized (evidence) {
                progress.accept(status);
              }
            });
    return onWorker(
        ir,
        () -> {
          new Schedule(ir, budget, evidence).run();
          return evidence.report();
        });
  }

  /**
   * Tells whether a game of a story, such as one that has been restored, can still reach an ending.
   * The game is left as it is.
   *
   * @throws InterruptedException if this thread is interrupted, which also stops the work
   */
  public static Outlook outlook(StoryIr ir, Playthrough play, Duration timeLimit)
      throws InterruptedException {
    Budget budget = new Budget(timeLimit, progress -> {});
    Evidence evidence = new Evidence(ir, play.story(), finding -> {});
    return onWorker(
        ir,
        () -> {
          try {
            return new Forecast(ir, budget, evidence).of(play);
          } catch (GaveUp e) {
            return Outlook.UNDECIDED;
          }
        });
  }

  private static <T> T onWorker(StoryIr ir, Callable<T> work) throws InterruptedException {
    try (Worker<T> worker = new Worker<>(ir, work)) {
      return worker.result();
    }
  }
}
