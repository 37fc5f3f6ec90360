package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.ListSizes;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.spi.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies what a routine needs out of its caller's state, and its results back in. A summary serves
 * many callers, so it blames a doubt about an argument on a negative number, the argument's place.
 */
final class Handover {
  final CallData arguments;

  private final Configuration state;
  private final StateAccess access;
  private final FlatCode code;

  private final Map<Integer, AbstractValue.Reference> lentLocals;
  private final List<Blame> blames = new ArrayList<>();

  private Handover(
      Configuration state,
      Precision caller,
      CallData data,
      Map<Integer, AbstractValue.Reference> lentLocals) {
    this.state = state;
    this.lentLocals = lentLocals;
    access = caller.access();
    code = caller.model.code;

    arguments =
        data.map(
            value -> {
              blames.add(value.blame());
              return value.isExact() ? value : value.blamedOn(Blame.of(-blames.size()));
            });
  }

  /** Gives null if the routine may change what the caller tracks. */
  static @Nullable Handover of(Configuration state, int target, Routine routine, Precision caller) {
    StateAccess access = caller.access();
    FlatCode code = caller.model.code;
    BitSet used = (BitSet) caller.model.live.at(target).clone();
    used.or(routine.writes());
    Locals registers = access.liveAt(target, state.registers);
    Locals referents = null;
    Map<Integer, AbstractValue.Reference> lentLocals = new HashMap<>();
    Map<Integer, AbstractValue> globals = new HashMap<>();
    for (Locals at = registers; at != null; at = at.rest()) {
      if (!(at.value() instanceof AbstractValue.Reference reference)) {
        continue;
      }
      VariableSymbol variable = code.variable(reference.variable());
      AbstractValue value = access.load(state, reference);
      if (reference.depth() != AbstractValue.Reference.GLOBAL) {
        if (!reference.equals(lentLocals.computeIfAbsent(variable.index(), key -> reference))) {
          return null;
        }
        referents = Locals.with(referents, variable.index(), value);
        registers =
            Locals.with(registers, at.variable(), new AbstractValue.Reference(variable.index(), 0));
      } else if (routine.stores() && access.tracks(variable)) {
        return null;
      } else {
        used.set(code.causes.of(variable));
        if (ListSizes.isList(value)) {
          globals.put(code.causes.of(variable), value);
        }
      }
    }
    access.addKnown(state, used, globals);
    return new Handover(state, caller, new CallData(registers, referents, globals), lentLocals);
  }

  /** Names the caller's causes for those of a summary. */
  Blame blame(Blame inSummary) {
    return inSummary.map(cause -> cause < 0 ? blames.get(-cause - 1) : Blame.of(cause));
  }

  /**
   * Goes on at an address with some results. It declines if it would no longer be known where a
   * divert through one of them goes.
   */
  boolean takeBack(CallData result, int resume, boolean finished, Blame own) {
    CallData data =
        result.map(
            value -> value.isExact() ? value : value.blamedOn(blame(value.blame()).and(own)));
    Locals registers = access.liveAt(resume, data.registers());
    if (mayBeAnyTarget(data.referents())
        || (finished ? mayBeAnyTarget(registers) : holdsMoreThanResult(registers))) {
      return false;
    }
    lentLocals.forEach(
        (variable, reference) ->
            access.store(state, reference, Locals.get(data.referents(), variable)));
    if (!state.borrowed.isEmpty()) {
      Map<Integer, AbstractValue> borrowed = new HashMap<>(state.borrowed);
      data.globals().forEach(borrowed::replace);
      state.borrowed = borrowed;
    }
    state.registers = registers;
    state.address = resume;
    return true;
  }

  private static boolean mayBeAnyTarget(@Nullable Locals locals) {
    for (Locals at = locals; at != null; at = at.rest()) {
      if (!at.value().isExact() && (at.value().kinds() & 1 << Word.TARGET) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The others say where a tunnel returns to. */
  private boolean holdsMoreThanResult(@Nullable Locals registers) {
    List<VariableSymbol> all = code.story.arguments();
    return Locals.keeping(registers, index -> all.isEmpty() || index != all.get(0).index()) != null;
  }
}
