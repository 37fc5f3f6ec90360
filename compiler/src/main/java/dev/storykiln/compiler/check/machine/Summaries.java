package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Statement;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Steps over calls. What a routine does with some arguments is worked out once, for all callers and
 * all searches, so that its branches add no states to theirs. A recursion ends if its arguments
 * never repeat.
 */
final class Summaries {
  private static final int MOST_REMEMBERED = 100_000;
  private static final int DEEPEST = 500;
  private static final long MOST_STATEMENTS = 300_000;

  private record CallKey(int target, CallData arguments) {}

  private final Model model;
  private final FlatCode code;
  private final Budget budget;
  private final Map<CallKey, Summary> known = new HashMap<>();
  private final Set<CallKey> pending = new HashSet<>();
  private final Map<BitSet, BitSet> sharedAddresses = new HashMap<>();
  private @Nullable Precision inside;
  private long statementsLeft;

  Summaries(Model model, Budget budget) {
    this.model = model;
    this.budget = budget;
    code = model.code;
  }

  /**
   * Moves a state past its call and tells a monitor what may have happened, if that can be done.
   */
  boolean stepOver(Configuration state, Statement.Call call, Precision caller, Monitor monitor) {
    int target = code.block(call.target());
    Routine routine = model.routineAt(target);
    if (routine == null
        || caller.tracks(model.cause(call))
        || caller.keepsAny(routine.writes())
        || model.passesTime(routine)) {
      return false;
    }
    Handover handover = Handover.of(state, target, routine, caller);
    if (handover == null) {
      return false;
    }
    Blame own = Blame.of(model.cause(call));
    Summary summary = summarize(new CallKey(target, handover.arguments), routine);
    CallData result = summary.result();
    if (result == null
        || !handover.takeBack(
            result, code.block(call.resume()), summary.unfinished() == null, own)) {
      return false;
    }
    monitor.steppedOver(summary.passed(), summary.jumps() + 1, own);
    summary.hazards().forEach((span, why) -> monitor.mayFail(span, handover.blame(why).and(own)));
    if (summary.unfinished() != null) {
      monitor.mayNotReturn(call.span(), handover.blame(summary.unfinished()).and(own));
    }
    return true;
  }

  private Summary summarize(CallKey key, Routine routine) {
    Summary summary = known.get(key);
    if (summary != null) {
      return summary;
    }
    statementsLeft = pending.isEmpty() ? MOST_STATEMENTS : statementsLeft;
    inside = inside == null ? Precision.insideCalls(model) : inside;
    RoutineSearch search = new RoutineSearch(inside, routine, key.arguments(), this::maySpend);
    if (pending.size() == DEEPEST || !pending.add(key)) {
      return search.anything();
    }
    try {
      summary = search.from(key.target());
    } finally {
      pending.remove(key);
    }
    if (known.size() == MOST_REMEMBERED) {
      known.clear();
      sharedAddresses.clear();
    }
    BitSet passed = sharedAddresses.computeIfAbsent(summary.passed(), same -> same);
    summary =
        new Summary(
            summary.result(), passed, summary.hazards(), summary.jumps(), summary.unfinished());
    known.put(key, summary);
    return summary;
  }

  private boolean maySpend() {
    budget.tick();
    return statementsLeft-- > 0;
  }
}
