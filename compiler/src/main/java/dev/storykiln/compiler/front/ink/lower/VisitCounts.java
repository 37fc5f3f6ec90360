package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Read counts and turn counts, which are ordinary state that each divert brings up to date. */
final class VisitCounts {
  private static final Value NEVER = new Value.Constant(-1);

  private final BlockEmitter out;
  private final Map<Container, VariableSymbol> counters = new HashMap<>();
  private final Map<Container, FlagSymbol> seen = new HashMap<>();
  private final Map<Container, VariableSymbol> lastTurns = new HashMap<>();
  private final @Nullable VariableSymbol turns;

  /** Every place is recorded, since the game can ask, and so can a later version of the story. */
  VisitCounts(StoryBuilder story, ResolvedStory resolved, InkState state, BlockEmitter out) {
    this.out = out;
    Value zero = new Value.Constant(0);
    for (Container each : resolved.containers()) {
      boolean isLabel = each.rank() == Container.Rank.LABEL;
      if (each.is(Container.Use.COUNTED) || !(isLabel || each.rank() == Container.Rank.FUNCTION)) {
        Key key = Key.of(Key.VISITS, each.path());
        counters.put(each, state.global(key, TypeSet.INT, zero, each.span()));
      } else if (isLabel || each.is(Container.Use.TESTED)) {
        seen.put(each, story.names().newFlag(Key.of(Key.SEEN, each.path()), false, each.span()));
      }
      if (each.is(Container.Use.TIMED)) {
        Key key = Key.of("lastTurn", each.path());
        lastTurns.put(each, state.global(key, TypeSet.INT, NEVER, each.span()));
      }
    }
    this.turns =
        resolved.has(ResolvedStory.Feature.TURNS)
            ? state.global(Key.of("turns"), TypeSet.INT, zero, resolved.top().span())
            : null;
  }

  /** A boolean for what is only ever tested. */
  Operand of(Container container) {
    VariableSymbol counter = counters.get(container);
    return counter != null
        ? Operand.of(new Value.Read(counter), TypeSet.INT)
        : Operand.of(new Condition.IsSet(Objects.requireNonNull(seen.get(container))));
  }

  @Nullable Expression record(Container container) {
    if (!counters.containsKey(container) && !seen.containsKey(container)) {
      return null;
    }
    Operand visits = of(container);
    return visits.truth() != null ? visits.truth() : visits.value();
  }

  @Nullable VariableSymbol lastTurn(Container container) {
    return lastTurns.get(container);
  }

  Operand turns() {
    return Operand.of(new Value.Read(Objects.requireNonNull(turns)), TypeSet.INT);
  }

  Operand turnsSince(Value lastTurn, Span span) {
    Value since = Value.of(turns().value(), Value.Operator.WRAPPING_SUBTRACT, lastTurn);
    Condition never = new Condition.Compare(lastTurn, Condition.Relation.EQUAL, NEVER, span);
    return Operand.of(new Value.Select(never, NEVER, since), TypeSet.INT);
  }

  /** The statements that count a move of the player's or the game's. */
  List<Statement> newTurn(Span span) {
    return turns == null ? List.of() : List.of(InkState.increment(turns, span));
  }

  void count(Container container, Span span) {
    VariableSymbol counter = counters.get(container);
    FlagSymbol flag = seen.get(container);
    if (counter != null) {
      out.add(InkState.increment(counter, span));
    } else if (flag != null) {
      out.add(new Statement.SetFlag(flag, true));
    }
    VariableSymbol lastTurn = lastTurns.get(container);
    if (lastTurn != null) {
      out.add(new Statement.Assign(lastTurn, turns().value(), span));
    }
  }

  /** Counts all that a divert enters from outside. A label counts itself, at its start. */
  void enter(Container target, Container from, Span divert) {
    if (target.rank() != Container.Rank.LABEL && !target.encloses(from)) {
      count(target, divert);
    }
    enterRound(target, from, divert);
  }

  /**
   * Counts what stands round a target.
   *
   * @param from null if the game sends play there
   */
  void enterRound(Container target, @Nullable Container from, Span span) {
    for (Container outer = target.parent(); outer != null; outer = outer.parent()) {
      if (from == null || !outer.encloses(from)) {
        count(outer, span);
      }
    }
    target.leadersEnteredFrom(from == null ? null : span).forEach(gather -> count(gather, span));
  }
}
