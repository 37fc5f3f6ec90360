package dev.storykiln.compiler.check;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.Story;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides whether a story can always be finished. */
public final class Checker {
  public static final int DEFAULT_SECONDS = 60;

  /** Diagrams and the story's graph are walked by recursion, as deep as they are long. */
  private static final long STACK_BYTES = 1L << 30;

  /** A search with narrow variables that took no more work is kept to fall back on. */
  private static final long CHEAP_WORK = 2_000_000;

  private final StoryIr ir;
  private final Story story;
  private final Budget budget;
  private final Ledger ledger;
  private final Treasure treasure;
  private @Nullable Plan plan;
  private @Nullable Exploration fallback;

  private Checker(StoryIr ir, Story story, Budget budget) {
    this.ir = ir;
    this.story = story;
    this.budget = budget;
    this.ledger = new Ledger(ir, story);
    this.treasure = new Treasure(ir, ledger);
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
    if (!ir.externalFunctions().isEmpty()
        || !ir.state().variables().stream().allMatch(VariableSymbol::isInteger)) {
      return ledger.report("it does not follow text variables or functions of the game");
    }
    String obstacle = attempt(0.8, this::prove);
    if (obstacle.isEmpty()) {
      return ledger.report(attempt(1, () -> treasure.count(budget)));
    }
    attempt(0.93, this::searchNearby);
    budget.begin("playing at random");
    attempt(1, new RandomPlay(ir, story, budget, ledger)::run);
    return ledger.report(obstacle);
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

  private void prove() {
    plan = Plan.of(ir, Tally.none(), budget);
    budget.begin("exploring states");
    Exploration search =
        Exploration.full(
            plan, budget, narrow -> fallback = narrow.sets.work() < CHEAP_WORK ? narrow : fallback);
    if (search.isComplete()) {
      Coverage.find(search, ledger);
    }
    findFaults(search);
    if (!search.isComplete()) {
      throw new GaveUp("its calls can nest without end");
    }
    budget.begin("counting treasure");
    treasure.findFarms(search);
  }

  private void searchNearby() {
    if (plan == null) {
      return;
    }
    budget.begin("searching near the start");
    findFaults(fallback != null ? fallback : Exploration.bounded(plan, budget));
  }

  private void findFaults(Exploration search) {
    budget.begin("looking for dead ends");
    new StoryErrors(search, ledger).find();
    new DeadEnds(search, ledger).find();
  }
}
