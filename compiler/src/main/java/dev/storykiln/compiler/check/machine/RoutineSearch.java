package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Follows every way through one call of a routine, and joins their ends into a summary. */
final class RoutineSearch implements Monitor {
  /** Well below what the engine allows for a step, so that no summary hides that limit. */
  private static final long MOST_JUMPS = 50_000;

  /** What lies ahead of one state, as in a {@link Summary}. */
  private record Ahead(@Nullable CallData result, long jumps, @Nullable Blame unfinished) {}

  private final Model model;
  private final Routine routine;
  private final CallData arguments;
  private final BooleanSupplier maySpend;
  private final StateAccess access;
  private final Executor executor;
  private final BitSet passed = new BitSet();
  private final Map<Span, Blame> hazards = new LinkedHashMap<>();
  private final Map<Configuration, Ahead> known = new HashMap<>();
  private final Set<Configuration> pending = new HashSet<>();
  private long jumps;
  private @Nullable Blame unfinished;

  RoutineSearch(Precision inside, Routine routine, CallData arguments, BooleanSupplier maySpend) {
    this.routine = routine;
    this.arguments = arguments;
    this.maySpend = maySpend;
    model = inside.model;
    access = inside.access();
    executor = new Executor(inside, this);
  }

  Summary from(int start) {
    Configuration state = new Configuration(new BitSet(), new AbstractValue[0]);
    state.resume(new Frame(start, null, new Frame(Frame.OUTSIDE, arguments.referents(), null)));
    state.registers = arguments.registers();
    state.borrowed = arguments.globals();
    Ahead ahead = run(state, Blame.NONE);
    return summary(ahead.jumps() > MOST_JUMPS ? giveUp(Blame.NONE) : ahead);
  }

  /** A summary that holds whatever the routine does. */
  Summary anything() {
    return summary(giveUp(Blame.NONE));
  }

  private Summary summary(Ahead ahead) {
    return new Summary(ahead.result(), passed, hazards, ahead.jumps(), ahead.unfinished());
  }

  /**
   * @param doubt why play may not come here
   */
  private Ahead run(Configuration state, Blame doubt) {
    jumps = 0;
    unfinished = null;
    Halt halt = null;
    while (halt == null && !isLeaving(state)) {
      if (!maySpend.getAsBoolean()) {
        return giveUp(doubt);
      }
      passed.set(state.address);
      halt = executor.step(state);
    }
    long own = jumps;
    Blame ownUnfinished = unfinished;
    Ahead ahead;
    if (halt == null) {
      Locals referents = Objects.requireNonNull(state.caller).locals;
      Locals results = access.liveAt(state.address, state.registers);
      ahead = new Ahead(new CallData(results, referents, state.borrowed), 0, null);
    } else if (halt.kind == Halt.Kind.FAILURE) {
      mayFail(halt.span(), doubt);
      ahead = new Ahead(null, 0, null);
    } else {
      ahead = halt.kind == Halt.Kind.DOUBT ? branch(state, halt) : giveUp(halt.blame);
    }
    return new Ahead(
        ahead.result(), own + ahead.jumps(), either(ownUnfinished, ahead.unfinished()));
  }

  private boolean isLeaving(Configuration state) {
    return model.code.at(state.address) instanceof Statement.Return
        && state.caller != null
        && state.caller.address == Frame.OUTSIDE;
  }

  private Ahead branch(Configuration state, Halt halt) {
    executor.normalize(state);
    Ahead all = known.get(state);
    if (all != null) {
      return all;
    } else if (!pending.add(state)) {
      return giveUp(halt.blame);
    }
    for (Interval outcome : halt.outcomes) {
      Configuration next = state.copy();
      next.decide(outcome);
      Ahead one = run(next, halt.blame);
      all = all == null ? one : join(all, one, halt.blame);
    }
    pending.remove(state);
    known.put(state, Objects.requireNonNull(all));
    return all;
  }

  /** The doubt is blamed only for what comes out differently on its two sides. */
  private Ahead join(Ahead one, Ahead other, Blame doubt) {
    CallData result = one.result() == null ? other.result() : one.result();
    if (one.result() != null && other.result() != null) {
      result =
          one.result()
              .join(
                  other.result(),
                  (first, second) -> model.code.operations.join(first, second, doubt));
    }
    Blame why = either(one.unfinished(), other.unfinished());
    boolean differ = (one.unfinished() == null) != (other.unfinished() == null);
    return new Ahead(
        result, Math.max(one.jumps(), other.jumps()), differ ? either(why, doubt) : why);
  }

  private static @Nullable Blame either(@Nullable Blame one, @Nullable Blame other) {
    return one == null ? other : other == null ? one : one.and(other);
  }

  private Ahead giveUp(Blame cause) {
    passed.or(routine.addresses());
    Blame why = cause.and(arguments.blame());
    Locals registers = null;
    Locals referents = null;
    for (VariableSymbol variable : model.registers) {
      registers =
          Locals.with(registers, variable.index(), AbstractValue.anyOf(variable.types(), why));
    }
    for (Locals at = arguments.registers(); at != null; at = at.rest()) {
      if (at.value() instanceof AbstractValue.Reference lent
          && lent.depth() != AbstractValue.Reference.GLOBAL) {
        Set<ValueType> types = model.code.variable(lent.variable()).types();
        referents = Locals.with(referents, lent.variable(), AbstractValue.anyOf(types, why));
      }
    }
    Map<Integer, AbstractValue> globals = new HashMap<>(arguments.globals());
    globals.replaceAll(
        (global, value) -> {
          VariableSymbol variable = model.code.causes.variableOf(global);
          return variable == null ? value : AbstractValue.anyOf(variable.types(), why);
        });
    return new Ahead(new CallData(registers, referents, globals), 0, why);
  }

  @Override
  public void mayFail(Span span, Blame blame) {
    hazards.merge(span, blame, Blame::and);
  }

  @Override
  public void jumped(Span span) {
    jumps++;
  }

  @Override
  public void steppedOver(BitSet addresses, long itsJumps, Blame blame) {
    passed.or(addresses);
    jumps += itsJumps;
  }

  @Override
  public void mayNotReturn(Span call, Blame blame) {
    unfinished = either(unfinished, blame);
  }
}
