package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a caller and a routine hand each other.
 *
 * @param referents the callers' locals that the registers refer to
 * @param globals by cause, those that the routine may use and of which something is known
 */
record CallData(
    @Nullable Locals registers, @Nullable Locals referents, Map<Integer, AbstractValue> globals) {
  /** Changes each value, always in the same order. */
  CallData map(UnaryOperator<AbstractValue> change) {
    Locals newRegisters = Locals.map(registers, change);
    Locals newReferents = Locals.map(referents, change);
    Map<Integer, AbstractValue> newGlobals = new TreeMap<>(globals);
    newGlobals.replaceAll((cause, value) -> change.apply(value));
    return new CallData(newRegisters, newReferents, newGlobals);
  }

  /** All that is to blame for any doubt about its values. */
  Blame blame() {
    Blame all = Locals.blame(registers).and(Locals.blame(referents));
    for (AbstractValue value : globals.values()) {
      all = all.and(value.blame());
    }
    return all;
  }

  /** Both must be of one call, so that they have the same globals. */
  CallData join(CallData other, BinaryOperator<AbstractValue> join) {
    Map<Integer, AbstractValue> both = new HashMap<>(globals);
    other.globals.forEach((cause, value) -> both.merge(cause, value, join));
    return new CallData(
        Locals.join(registers, other.registers, join),
        Locals.join(referents, other.referents, join),
        both);
  }
}
