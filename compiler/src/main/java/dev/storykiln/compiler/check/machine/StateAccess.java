package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.spi.Word;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and writes a state's flags and variables, and forgets what the precision leaves open. */
final class StateAccess {
  private final Precision precision;
  private final Model model;
  private final FlatCode code;
  private final @Nullable AbstractValue[] open;
  private final @Nullable Partition[] partitions;

  StateAccess(Precision precision) {
    this.precision = precision;
    model = precision.model;
    code = model.code;
    open = new AbstractValue[precision.slots.length];
    partitions = new Partition[open.length];
  }

  Configuration initial() {
    Configuration state =
        new Configuration(new BitSet(), new AbstractValue[precision.globals.size()]);
    reset(state, false);
    state.address = code.block(model.story.opening());
    return state;
  }

  void reset(Configuration state, boolean keepsExternals) {
    Configuration before = state.copy();
    model.story.state().flags().forEach(flag -> write(state, flag, flag.initial()));
    for (VariableSymbol variable : precision.globals) {
      state.globals[precision.slots[variable.index()]] =
          variable.initial() instanceof Value.Literal literal
              ? code.operations.literal(literal.datum())
              : Interval.of(variable.initialNumber());
    }
    if (keepsExternals) {
      model
          .story
          .state()
          .externalFlags()
          .forEach(flag -> write(state, flag, before.flags.get(flag.index())));
      model.story.state().externalVariables().stream()
          .mapToInt(each -> precision.slots[each.variable().index()])
          .filter(slot -> slot >= 0)
          .forEach(slot -> state.globals[slot] = before.globals[slot]);
    }
    state.caller = null;
    state.locals = null;
  }

  Interval read(Configuration state, FlagSymbol flag) {
    if (precision.flags.get(flag.index()) || model.freshFlags.get(flag.index())) {
      return Interval.of(state.flags.get(flag.index()));
    }
    AbstractValue borrowed = state.borrowed.get(code.causes.of(flag));
    return borrowed != null ? borrowed.number() : Interval.maybe(Blame.of(code.causes.of(flag)));
  }

  void write(Configuration state, FlagSymbol flag, boolean value) {
    state.flags.set(flag.index(), value && precision.flags.get(flag.index()));
  }

  AbstractValue read(Configuration state, VariableSymbol variable) {
    int slot = precision.slots[variable.index()];
    return switch (variable.storage()) {
      case LOCAL -> Locals.get(state.locals, variable.index());
      case REGISTER -> Locals.get(state.registers, variable.index());
      case GLOBAL -> {
        AbstractValue value =
            slot < 0 ? state.borrowed.get(code.causes.of(variable)) : state.globals[slot];
        yield value != null ? value : anything(variable);
      }
    };
  }

  AbstractValue anything(VariableSymbol variable) {
    AbstractValue value = open[variable.index()];
    if (value == null) {
      value = AbstractValue.anyOf(variable.types(), Blame.of(code.causes.of(variable)));
      value = value instanceof Interval number ? number.clamp(model.range(variable)) : value;
      if (variable.initial() instanceof Value.Literal literal && model.isConstant(variable)) {
        value = code.operations.literal(literal.datum());
      }
      open[variable.index()] = value;
    }
    return value;
  }

  void write(Configuration state, VariableSymbol variable, AbstractValue value) {
    switch (variable.storage()) {
      case LOCAL -> state.locals = Locals.with(state.locals, variable.index(), value);
      case REGISTER -> state.registers = Locals.with(state.registers, variable.index(), value);
      case GLOBAL -> {
        if (tracks(variable)) {
          state.globals[precision.slots[variable.index()]] =
              precision.tracksOnlyType(variable) ? typeOf(variable, value) : value;
        } else if (state.borrowed.containsKey(code.causes.of(variable))) {
          state.borrowed = new HashMap<>(state.borrowed);
          state.borrowed.put(code.causes.of(variable), value);
        }
      }
    }
  }

  private AbstractValue typeOf(VariableSymbol global, AbstractValue value) {
    Blame own = Blame.of(code.causes.of(global));
    boolean isOneType = Integer.bitCount(value.kinds()) == 1;
    return AbstractValue.anyOf(value.kinds(), isOneType ? own : value.blame().and(own));
  }

  boolean tracks(VariableSymbol global) {
    return precision.slots[global.index()] >= 0;
  }

  Partition partition(VariableSymbol variable) {
    if (partitions[variable.index()] == null) {
      partitions[variable.index()] = Partition.of(variable, precision);
    }
    return Objects.requireNonNull(partitions[variable.index()]);
  }

  /** Adds what a state knows of some flags and globals to a map by cause. */
  void addKnown(Configuration state, BitSet causes, Map<Integer, AbstractValue> known) {
    for (int cause = causes.nextSetBit(0); cause >= 0; cause = causes.nextSetBit(cause + 1)) {
      VariableSymbol variable = code.causes.variableOf(cause);
      if (state.borrowed.containsKey(cause)) {
        known.put(cause, state.borrowed.get(cause));
      } else if (variable == null && precision.flags.get(cause)) {
        known.put(cause, Interval.of(state.flags.get(cause)));
      } else if (variable != null && tracks(variable)) {
        known.put(cause, read(state, variable));
      }
    }
  }

  static AbstractValue.Reference referenceTo(Configuration state, VariableSymbol variable) {
    boolean global = variable.storage() == VariableSymbol.Storage.GLOBAL;
    return new AbstractValue.Reference(
        variable.index(), global ? AbstractValue.Reference.GLOBAL : Frame.depth(state.caller));
  }

  AbstractValue load(Configuration state, AbstractValue.Reference reference) {
    Frame owner = owner(state, reference);
    return owner == null
        ? read(state, code.variable(reference.variable()))
        : Locals.get(owner.locals, reference.variable());
  }

  void store(Configuration state, AbstractValue.Reference reference, AbstractValue value) {
    Frame owner = owner(state, reference);
    if (owner == null) {
      write(state, code.variable(reference.variable()), value);
    } else {
      Frame changed =
          new Frame(
              owner.address, Locals.with(owner.locals, reference.variable(), value), owner.caller);
      state.caller = Objects.requireNonNull(state.caller).replacing(owner, changed);
    }
  }

  /** Null for a global, and for a local of the running call. */
  private static @Nullable Frame owner(Configuration state, AbstractValue.Reference reference) {
    if (reference.depth() > Frame.depth(state.caller)) {
      throw Halt.lost(Blame.NONE);
    }
    return state.caller == null
            || reference.depth() == AbstractValue.Reference.GLOBAL
            || reference.depth() == state.caller.depth
        ? null
        : state.caller.above(reference.depth());
  }

  /** Makes every {@link AbstractValue.Stamp} a turn older. */
  void tick(Configuration state) {
    for (int slot = 0; slot < state.globals.length; slot++) {
      if (state.globals[slot] instanceof AbstractValue.Stamp stamp && stamp.age().isExact()) {
        state.globals[slot] = stamp(precision.globals.get(slot), stamp.age().low() + 1);
      }
    }
  }

  AbstractValue stamp(VariableSymbol variable, long age) {
    return new AbstractValue.Stamp(partition(variable).cell(age));
  }

  /** The running call as it would go on at an address, without what it has no more use for. */
  Frame capture(Configuration state, int address) {
    Locals locals = liveAt(address, state.locals);
    boolean needsCallers =
        model.live.returns(address)
            || Locals.referToLocals(locals)
            || Locals.referToLocals(state.registers);
    return new Frame(address, locals, needsCallers ? state.caller : null);
  }

  @Nullable Locals liveAt(int address, @Nullable Locals locals) {
    BitSet live = model.live.at(address);
    return Locals.keeping(locals, variable -> live.get(code.causes.of(code.variable(variable))));
  }

  /** Forgets all that is dead, so that states which cannot be told apart are equal. */
  void normalize(Configuration state) {
    state.registers = liveAt(state.address, state.registers);
    state.resume(capture(state, state.address));
    BitSet live = live(state);
    state.flags.and(live);
    for (int slot = 0; slot < state.globals.length; slot++) {
      if (!live.get(code.causes.of(precision.globals.get(slot)))) {
        state.globals[slot] = null;
      }
    }
  }

  BitSet live(Configuration state) {
    BitSet live = (BitSet) model.live.at(state.address).clone();
    addReferents(state.locals, live);
    addReferents(state.registers, live);
    for (AbstractValue value : state.globals) {
      addReferent(value, live);
    }
    addLive(state.caller, live);
    addLive(state.fallback, live);
    state.forks.forEach(fork -> addLive(fork, live));
    state.offers.forEach(offer -> addLive(offer.frame, live));
    return live;
  }

  private void addLive(@Nullable Frame frame, BitSet live) {
    if (frame == null || frame.address < 0) {
      return;
    }
    BitSet own = frame.live;
    if (own == null) {
      own = model.live.at(frame.address);
      if (frame.locals != null || frame.caller != null) {
        own = (BitSet) own.clone();
        addReferents(frame.locals, own);
        addLive(frame.caller, own);
      }
      frame.live = own;
    }
    live.or(own);
  }

  private void addReferents(@Nullable Locals locals, BitSet live) {
    for (Locals at = locals; at != null; at = at.rest()) {
      addReferent(at.value(), live);
    }
  }

  private void addReferent(@Nullable AbstractValue value, BitSet live) {
    EntryPoint target = value == null ? null : code.operations.target(value);
    if (value instanceof AbstractValue.Reference reference) {
      live.set(code.causes.of(code.variable(reference.variable())));
    } else if (target != null) {
      live.or(model.live.globalsAt(code.block(target.block())));
    } else if (value != null && (value.kinds() & 1 << Word.TARGET) != 0) {
      live.set(0, code.causes.at(0));
    }
  }

  /** What this precision keeps of a screen that is known exactly. */
  Configuration project(Configuration whole, StateAccess exact) {
    BitSet flags = (BitSet) whole.flags.clone();
    flags.and(precision.flags);
    Configuration state = whole.with(flags, new AbstractValue[precision.globals.size()]);
    for (VariableSymbol variable : precision.globals) {
      AbstractValue value = exact.read(whole, variable);
      if (value instanceof Interval number && number.isExact()) {
        boolean stamped =
            model.stamps.get(variable.index()) && model.clock >= 0 && number.low() >= 0;
        value =
            stamped
                ? stamp(
                    variable,
                    exact.read(whole, code.variable(model.clock)).number().low() - number.low())
                : partition(variable).cell(number.low());
      }
      write(state, variable, value);
    }
    return state;
  }
}
