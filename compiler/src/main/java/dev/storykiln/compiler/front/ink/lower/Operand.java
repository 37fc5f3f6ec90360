package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A lowered expression, whose effects have been emitted and whose value is still to be worked out.
 *
 * @param truth whether it is true, if it is made from a condition
 * @param mayFail whether working it out may be a story error, so that it must not be skipped
 * @param depth roughly how many operations it holds in a row
 */
record Operand(Value value, TypeSet types, @Nullable Condition truth, boolean mayFail, int depth) {
  static Operand of(Value value, TypeSet types) {
    return new Operand(value, types, null, false, 0);
  }

  static Operand of(int number) {
    return of(new Value.Constant(number), TypeSet.INT);
  }

  static Operand of(Datum datum, TypeSet types) {
    return of(new Value.Literal(datum), types);
  }

  static Operand of(boolean truth) {
    Value value = new Value.Literal(new Datum.Truth(truth));
    return new Operand(
        value, TypeSet.BOOLEAN, truth ? Condition.always() : Condition.never(), false, 0);
  }

  static Operand of(Condition truth) {
    return new Operand(Value.of(truth), TypeSet.BOOLEAN, truth, false, 0);
  }

  static Operand nothing() {
    return of(new Datum.Nothing(), TypeSet.NOTHING);
  }

  /** The same, made from some operands by an operation that may itself fail. */
  Operand from(boolean fails, Operand... operands) {
    boolean anyFails = fails;
    int deepest = 0;
    for (Operand operand : operands) {
      anyFails |= operand.mayFail;
      deepest = Math.max(deepest, operand.depth);
    }
    return new Operand(value, types, truth, anyFails, deepest + 1);
  }

  Condition test(Span span) {
    if (truth != null) {
      return truth;
    }
    return types.equals(TypeSet.INT)
        ? new Condition.Compare(value, Condition.Relation.UNEQUAL, new Value.Constant(0), span)
        : new Condition.Truthy(value, span);
  }

  /** Whether {@link #number} can give it. */
  boolean isIntegral() {
    return types.equals(TypeSet.INT) || types.equals(TypeSet.BOOLEAN);
  }

  Value number(Span span) {
    return types.equals(TypeSet.INT)
        ? value
        : new Value.Select(test(span), new Value.Constant(1), new Value.Constant(0));
  }
}
