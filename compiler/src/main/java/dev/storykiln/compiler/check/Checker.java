package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.bdd.Kernel;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.check.symbolic.SymbolicCheck;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.Story;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/** Decides whether a story can always be finished. */
public final class Checker {
  public static final int DEFAULT_SECONDS = 60;

  /** Diagrams and the story's graph are walked by recursion, as deep as they are long. */
  private static final long STACK_BYTES = 1L << 30;

  private final StoryIr ir;
  private final Story story;
  private final Budget budget;
  private final Evidence evidence;
  private final SymbolicCheck symbolic;

  private Checker(StoryIr ir, Story story, Budget budget) {
    this.ir = ir;
    this.story = story;
    this.budget = budget;
    this.evidence = new Evidence(ir, story);
    this.symbolic = new SymbolicCheck(ir, budget, evidence);
  }

  /**
   * Checks a story. If it cannot finish within its time and memory, the report says why, and holds
   * what a bounded search and random play found.
   *
   * @param story the same story on an engine, which replays every path
   * @param progress is told what is going on, from another thread, up to ten times a second
   * @throws InterruptedException if this thread is interrupted, which also stops the work
   */
  public static Report check(StoryIr ir, Story story, Duration timeLimit, Consumer<String> progress)
      throws InterruptedException {
    Checker checker = new Checker(ir, story, new Budget(timeLimit, progress));
    FutureTask<Report> task = new FutureTask<>(checker::run);
    Thread worker = new Thread(null, task, "storykiln-check", STACK_BYTES);
    worker.setDaemon(true);
    worker.start();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException("the check of " + ir.id() + " broke down", e.getCause());
    } finally {
      task.cancel(true);
    }
  }

  private Report run() {
    String obstacle = attempt(0.8, symbolic::prove);
    if (obstacle.isEmpty()) {
      return evidence.report(attempt(1, symbolic::countTreasure));
    }
    attempt(0.93, symbolic::searchNearby);
    budget.begin("playing at random");
    if (ir.externalFunctions().isEmpty()
        && ir.state().externalVariables().stream().allMatch(each -> each.variable().isInteger())) {
      attempt(1, new RandomPlay(ir, story, budget, evidence)::run);
    }
    return evidence.report(obstacle);
  }

  /** Gives what stopped the work, if anything did. */
  private String attempt(double shareOfTime, Runnable work) {
    budget.allow(shareOfTime);
    try {
      budget.check();
      work.run();
      return "";
    } catch (GaveUp e) {
      return String.valueOf(e.getMessage());
    } catch (OutOfMemoryError e) {
      // The node table has a limit, but other work may share the heap.
      return Kernel.OUT_OF_MEMORY;
    }
  }
}
