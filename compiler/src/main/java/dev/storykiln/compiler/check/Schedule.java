package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.analysis.Fragment;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.explicit.ExplicitCheck;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.check.symbolic.OpenProof;
import dev.storykiln.compiler.check.symbolic.SymbolicCheck;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.List;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Shares a check's time among the searches. The diagrams have a head start, and then go on beside
 * the explicit search, whose cheap attempts come first. Once it is known whether the story passes,
 * the rest of the report gets only a little longer.
 */
final class Schedule {
  private static final List<Verdict.Topic> FAILING =
      List.of(Verdict.Topic.RUNTIME_ERROR, Verdict.Topic.STUCK, Verdict.Topic.TRAP);
  private static final int FEW_STATES = 5000;
  private static final long SHORT_PLAY = 1_000_000;
  private static final long PLAY_PER_STATEMENT = 200;
  private static final int GROWTH = 10;
  private static final int MOST_EFFORT = 1000;

  /** Climbing may take more work than random play, since it stops by itself at the top. */
  private static final int CLIMB_GROWTH = 3;

  private final StoryIr story;
  private final Budget budget;
  private final Evidence evidence;
  private final boolean hasDiagrams;

  /** When a check that knows its outcome stops. */
  private final double soon;

  private @Nullable ExplicitCheck explicit;
  private double knownAt = Double.MAX_VALUE;

  Schedule(StoryIr story, Budget budget, Evidence evidence) {
    this.story = story;
    this.budget = budget;
    this.evidence = evidence;
    hasDiagrams = Fragment.mayHold(story);
    soon = soon(budget.limit);
  }

  private static double soon(double limit) {
    return Math.max(limit / 10, Math.min(5, limit / 2));
  }

  /** When a check stops that has known for some time whether the story passes. */
  static double earlyEnd(double limit, double knownAt, boolean complete) {
    double soon = soon(limit);
    return Math.min(limit, Math.max(complete ? soon : soon * 1.25, knownAt + soon / 3));
  }

  void run() throws InterruptedException {
    if (!hasDiagrams) {
      runExplicitly();
      return;
    }
    Budget background = budget.forBackground();
    try (Worker<Object> diagrams =
        new Worker<>(story, Executors.callable(() -> runSymbolically(background)))) {
      await(diagrams, soon * 0.3);
      if (!evidence.isComplete()) {
        search();
      }
      // Only the diagrams can count treasure, and a total that is stated is worth the wait.
      boolean counts = explicit == null || story.about().treasureTotal() != null;
      if (!evidence.isAllDecided()) {
        await(diagrams, counts ? budget.limit : after(1));
      }
      diagrams.stop();
    }
    finish();
  }

  private void await(Worker<?> diagrams, double until) {
    budget.begin("exploring states");
    budget.attempt(until, () -> diagrams.await(budget));
  }

  private void runSymbolically(Budget own) {
    SymbolicCheck symbolic = new SymbolicCheck(story, own, evidence);
    String obstacle = own.attempt(own.limit * 0.9, symbolic::prove);
    for (Verdict.Topic topic : Verdict.Topic.values()) {
      evidence.conclude(
          topic,
          topic == Verdict.Topic.TREASURE && obstacle.isEmpty()
              ? own.attempt(own.limit, symbolic::countTreasure)
              : obstacle);
    }
    if (!evidence.isComplete()) {
      own.attempt(own.limit, symbolic::searchNearby);
    }
  }

  void runExplicitly() {
    search();
    finish();
  }

  private void finish() {
    if (explicit != null) {
      explicit.finish();
    }
  }

  private void search() {
    String obstacle =
        budget.attempt(budget.limit, () -> explicit = new ExplicitCheck(story, budget, evidence));
    ExplicitCheck search = explicit;
    if (search == null) {
      FAILING.forEach(topic -> evidence.conclude(topic, obstacle));
      return;
    }
    if (hasDiagrams) {
      attempt(
          Math.min(after(0.5), budget.elapsed() + soon / 2),
          () -> OpenProof.withOpenClocks(story, budget, evidence));
    }
    decide(search, FAILING, FEW_STATES, 0.2);
    attempt(after(0.1), () -> search.findEndings(FEW_STATES));
    // Once the story's faults are known, this play only saves the search for warnings some work.
    long first =
        evidence.isComplete()
            ? Math.min(SHORT_PLAY, PLAY_PER_STATEMENT * search.size())
            : SHORT_PLAY;
    attempt(Math.min(after(0.3), budget.elapsed() + soon / 5), () -> search.play(first));
    for (int effort = GROWTH; !evidence.isComplete() && effort <= MOST_EFFORT; effort *= GROWTH) {
      long work = SHORT_PLAY * effort;
      decide(
          search,
          List.of(Verdict.Topic.RUNTIME_ERROR, Verdict.Topic.STUCK),
          FEW_STATES * effort,
          0.6);
      attempt(after(0.3), () -> search.climb(work * CLIMB_GROWTH));
      // A screen that only seems stuck makes all before it seem trapped.
      if (evidence.isDecided(Verdict.Topic.STUCK)) {
        decide(search, List.of(Verdict.Topic.TRAP), FEW_STATES * effort, 0.6);
      }
      if (!evidence.isComplete()) {
        attempt(after(0.7), () -> search.play(work));
      }
    }
    lookForWarnings(search);
  }

  private String attempt(double until, Runnable work) {
    return budget.attempt(until, () -> after(1), work);
  }

  private void lookForWarnings(ExplicitCheck search) {
    List<Verdict.Topic> topics = List.of(Verdict.Topic.UNREACHABLE, Verdict.Topic.UNWINNABLE);
    decide(search, topics, FEW_STATES * 2, 0.6);
    if (!evidence.isDecided(Verdict.Topic.UNREACHABLE)) {
      attempt(after(0.4), () -> search.play(SHORT_PLAY * GROWTH));
    }
    decide(search, topics, FEW_STATES * 20, 1);
  }

  /** The time at which a share of what is left will have passed. */
  private double after(double share) {
    double now = budget.elapsed();
    if (evidence.isAllDecided()) {
      return now;
    }
    boolean known =
        evidence.isComplete()
            || evidence.hasFailure()
            || (explicit != null && explicit.suspectsTrap());
    knownAt = known ? Math.min(knownAt, now) : knownAt;
    double end = known ? earlyEnd(budget.limit, knownAt, evidence.isComplete()) : budget.limit;
    return now + (end - now) * share;
  }

  private void decide(ExplicitCheck search, List<Verdict.Topic> topics, int states, double share) {
    List<Verdict.Topic> open = topics.stream().filter(topic -> !evidence.isDecided(topic)).toList();
    for (int i = 0; i < open.size(); i++) {
      Verdict.Topic topic = open.get(i);
      double own = i == open.size() - 1 ? share : share * 0.6;
      evidence.conclude(
          topic,
          attempt(
              after(own), () -> search.decide(topic, Math.min(states, ExplicitCheck.MOST_STATES))));
    }
  }
}
