package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.analysis.Fragment;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.explicit.ExplicitCheck;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.check.symbolic.SymbolicCheck;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shares a check's time among the searches. The cheap ones come first. Once it is known whether the
 * story passes, the rest of the report gets only a little longer.
 */
final class Schedule {
  private static final List<Verdict.Topic> FAILING =
      List.of(Verdict.Topic.RUNTIME_ERROR, Verdict.Topic.STUCK, Verdict.Topic.TRAP);
  private static final int FEW_STATES = 5000;
  private static final long SHORT_PLAY = 1_000_000;
  private static final int GROWTH = 10;

  private final StoryIr story;
  private final Budget budget;
  private final Evidence evidence;
  private final SymbolicCheck symbolic;

  /** When a check that knows its outcome stops. */
  private final double soon;

  private @Nullable ExplicitCheck explicit;
  private double knownAt = Double.MAX_VALUE;
  private boolean symbolicWantsTime = true;

  Schedule(StoryIr story, Budget budget, Evidence evidence) {
    this.story = story;
    this.budget = budget;
    this.evidence = evidence;
    symbolic = new SymbolicCheck(story, budget, evidence);
    soon = Math.max(budget.limit / 10, Math.min(5, budget.limit / 2));
  }

  void run() {
    proveSymbolically(soon * 0.3);
    if (!evidence.isComplete()) {
      runExplicitly();
    }
    // Only the diagrams can count treasure, and a total that is stated is worth the wait.
    if (!evidence.isDecided(Verdict.Topic.TREASURE) && story.about().treasureTotal() != null) {
      proveSymbolically(budget.limit);
    }
  }

  void runExplicitly() {
    String obstacle =
        budget.attempt(budget.limit, () -> explicit = new ExplicitCheck(story, budget, evidence));
    ExplicitCheck search = explicit;
    if (search == null) {
      FAILING.forEach(topic -> evidence.conclude(topic, obstacle));
      proveSymbolically(budget.limit);
      return;
    }
    decide(search, FAILING, FEW_STATES, 0.2);
    budget.attempt(after(0.1), () -> search.findEndings(FEW_STATES));
    budget.attempt(
        Math.min(after(0.3), budget.elapsed() + soon / 5), () -> search.play(SHORT_PLAY));
    if (!evidence.isComplete()) {
      budget.attempt(
          Math.min(after(0.5), budget.elapsed() + soon / 2), symbolic::proveWithOpenClocks);
    }
    for (int effort = GROWTH;
        !evidence.isComplete() && effort <= GROWTH * GROWTH;
        effort *= GROWTH) {
      long work = SHORT_PLAY * effort;
      decide(search, FAILING, FEW_STATES * effort * 4, 0.9);
      if (!evidence.isComplete()) {
        budget.attempt(after(0.4), () -> after(1), () -> search.play(work));
      }
      if (!evidence.isComplete()) {
        proveSymbolically(after(0.8));
      }
    }
    if (!evidence.isComplete()) {
      budget.attempt(after(0.2), symbolic::searchNearby);
      decide(search, FAILING, ExplicitCheck.MOST_STATES, 0.8);
    }
    lookForWarnings(search);
    search.finish();
  }

  private void lookForWarnings(ExplicitCheck search) {
    List<Verdict.Topic> topics = List.of(Verdict.Topic.UNREACHABLE, Verdict.Topic.UNWINNABLE);
    decide(search, topics, FEW_STATES * 2, 0.6);
    if (!evidence.isDecided(Verdict.Topic.UNREACHABLE)) {
      budget.attempt(after(0.4), () -> search.play(SHORT_PLAY * GROWTH));
    }
    decide(search, topics, FEW_STATES * GROWTH * 2, 1);
  }

  /** The time at which a share of what is left will have passed. */
  private double after(double share) {
    double now = budget.elapsed();
    boolean known =
        evidence.isComplete()
            || evidence.hasFailure()
            || (explicit != null && explicit.suspectsTrap());
    knownAt = known ? Math.min(knownAt, now) : knownAt;
    double end =
        known
            ? Math.min(
                budget.limit,
                Math.max(evidence.isComplete() ? soon : soon * 1.4, knownAt + soon / 2))
            : budget.limit;
    return now + (end - now) * share;
  }

  private void decide(ExplicitCheck search, List<Verdict.Topic> topics, int states, double share) {
    List<Verdict.Topic> open = topics.stream().filter(topic -> !evidence.isDecided(topic)).toList();
    for (int i = 0; i < open.size(); i++) {
      Verdict.Topic topic = open.get(i);
      double own = i == open.size() - 1 ? share : share * 0.6;
      evidence.conclude(
          topic,
          budget.attempt(
              after(own),
              () -> after(1),
              () -> search.decide(topic, Math.min(states, ExplicitCheck.MOST_STATES))));
    }
  }

  private void proveSymbolically(double until) {
    if (!symbolicWantsTime || !Fragment.mayHold(story)) {
      return;
    }
    String obstacle = budget.attempt(until, symbolic::prove);
    symbolicWantsTime = obstacle.equals(Budget.TIMEOUT);
    for (Verdict.Topic topic : Verdict.Topic.values()) {
      evidence.conclude(
          topic,
          topic == Verdict.Topic.TREASURE && obstacle.isEmpty()
              ? budget.attempt(budget.limit, symbolic::countTreasure)
              : obstacle);
    }
  }
}
