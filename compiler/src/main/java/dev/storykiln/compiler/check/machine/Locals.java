package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The values of a few variables, in the order of their indices. One that is missing is 0. */
record Locals(int variable, AbstractValue value, @Nullable Locals rest) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Locals same
        && variable == same.variable
        && value.equals(same.value)
        && Objects.equals(rest, same.rest);
  }

  @Override
  public int hashCode() {
    return Integer.rotateLeft(Objects.hashCode(rest) * 0x9e3779b1, 11)
        + variable * 65_537
        + value.hashCode();
  }

  static AbstractValue get(@Nullable Locals locals, int variable) {
    for (Locals at = locals; at != null; at = at.rest) {
      if (at.variable == variable) {
        return at.value;
      }
    }
    return Interval.NO;
  }

  static @Nullable Locals with(@Nullable Locals locals, int variable, AbstractValue value) {
    if (locals != null && locals.variable < variable) {
      return new Locals(locals.variable, locals.value, with(locals.rest, variable, value));
    }
    Locals rest = locals != null && locals.variable == variable ? locals.rest : locals;
    return value.equals(Interval.NO) ? rest : new Locals(variable, value, rest);
  }

  static @Nullable Locals keeping(@Nullable Locals locals, IntPredicate variables) {
    if (locals == null) {
      return null;
    }
    Locals rest = keeping(locals.rest, variables);
    return variables.test(locals.variable) ? new Locals(locals.variable, locals.value, rest) : rest;
  }

  static @Nullable Locals map(@Nullable Locals locals, UnaryOperator<AbstractValue> change) {
    return locals == null
        ? null
        : new Locals(locals.variable, change.apply(locals.value), map(locals.rest, change));
  }

  static @Nullable Locals join(
      @Nullable Locals one, @Nullable Locals other, BinaryOperator<AbstractValue> join) {
    Locals both = null;
    for (Locals side : Arrays.asList(one, other)) {
      for (Locals at = side; at != null; at = at.rest) {
        both = with(both, at.variable, join.apply(get(one, at.variable), get(other, at.variable)));
      }
    }
    return both;
  }

  static Blame blame(@Nullable Locals locals) {
    return locals == null ? Blame.NONE : locals.value.blame().and(blame(locals.rest));
  }

  static boolean referToLocals(@Nullable Locals locals) {
    for (Locals at = locals; at != null; at = at.rest) {
      if (at.value instanceof AbstractValue.Reference reference
          && reference.depth() != AbstractValue.Reference.GLOBAL) {
        return true;
      }
    }
    return false;
  }
}
