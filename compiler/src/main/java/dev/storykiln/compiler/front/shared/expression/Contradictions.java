package dev.storykiln.compiler.front.shared.expression;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Condition.Relation;
import dev.storykiln.compiler.ir.IrDump;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Diagnostic;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the plain ways in which a condition rules itself out. The checker finds the rest. */
final class Contradictions {
  private final Map<Integer, Boolean> flags = new HashMap<>();
  private final Map<Integer, Range> ranges = new HashMap<>();

  private Contradictions() {}

  /** Why the condition can never hold, or null. */
  static @Nullable String in(Condition condition) {
    if (condition instanceof Condition.Any any) {
      String reason = null;
      for (Condition term : any.terms()) {
        reason = in(term);
        if (reason == null) {
          return null;
        }
      }
      return reason;
    }
    Contradictions known = new Contradictions();
    for (Condition term : condition.conjuncts()) {
      String reason = term instanceof Condition.Any ? in(term) : known.assume(term, true);
      if (reason != null) {
        return reason;
      }
    }
    return null;
  }

  private @Nullable String assume(Condition term, boolean holds) {
    if (term instanceof Condition.Not not) {
      return assume(not.operand(), !holds);
    }
    if (term instanceof Condition.IsSet isSet) {
      Boolean earlier = flags.put(isSet.flag().index(), holds);
      return earlier == null || earlier == holds
          ? null
          : Diagnostic.quote(isSet.flag().name()) + " would have to be both true and false";
    }
    if (holds
        && term instanceof Condition.Compare compare
        && compare.left() instanceof Value.Read read
        && compare.right() instanceof Value.Constant constant) {
      Range range = ranges.getOrDefault(read.variable().index(), Range.ALL);
      range = narrowed(range, compare.relation(), constant.number());
      ranges.put(read.variable().index(), range);
      return range.min() <= range.max()
          ? null
          : "no value of " + IrDump.of(read) + " meets all of its comparisons";
    }
    return null;
  }

  /** Wrapping at the ends of the 64-bit range only ever makes the result wider. */
  private static Range narrowed(Range range, Relation relation, long bound) {
    long from = range.min();
    long to = range.max();
    return switch (relation) {
      case EQUAL -> narrowed(narrowed(range, Relation.AT_LEAST, bound), Relation.AT_MOST, bound);
      case UNEQUAL -> from == bound && to == bound ? new Range(1, 0) : range;
      case AT_MOST -> new Range(from, Math.min(to, bound));
      case LESS -> narrowed(range, Relation.AT_MOST, bound - 1);
      case AT_LEAST -> new Range(Math.max(from, bound), to);
      case GREATER -> narrowed(range, Relation.AT_LEAST, bound + 1);
    };
  }
}
