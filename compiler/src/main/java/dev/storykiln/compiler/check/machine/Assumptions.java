package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.domain.ListSizes;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Narrows what a condition in doubt tests, once it is known how the condition came out. */
final class Assumptions {
  private final StateAccess access;
  private final Evaluator evaluator;
  private final ListSizes sizes;

  Assumptions(StateAccess access, Evaluator evaluator, ListSizes sizes) {
    this.access = access;
    this.evaluator = evaluator;
    this.sizes = sizes;
  }

  void assume(Configuration state, Condition condition, boolean holds) {
    if (condition instanceof Condition.Not not) {
      assume(state, not.operand(), !holds);
    } else if (holds ? condition instanceof Condition.All : condition instanceof Condition.Any) {
      condition.operands().forEach(term -> assume(state, (Condition) term, holds));
    } else if (condition instanceof Condition.Compare compare
        && compare.right() instanceof Value.Constant constant) {
      Value counted = operandOf(compare.left(), Builtin.LIST_COUNT);
      if (counted != null) {
        assumeSize(state, counted, compare.relation(), constant.number(), holds);
      } else if (compare.left() instanceof Value.Read read
          && read.variable().storage() == VariableSymbol.Storage.LOCAL
          && access.read(state, read.variable()) instanceof Interval value
          && !value.compare(compare.relation(), Interval.of(constant.number())).isExact()) {
        access.write(
            state, read.variable(), value.assuming(compare.relation(), constant.number(), holds));
      }
    } else if (condition instanceof Condition.Truthy truthy) {
      if (truthy.value() instanceof Value.Apply common && common.builtin() == Builtin.INTERSECT) {
        if (holds) {
          assumeOverlap(state, common.operands().get(0), common.operands().get(1), truthy.span());
          assumeOverlap(state, common.operands().get(1), common.operands().get(0), truthy.span());
        }
      } else {
        assumeSize(state, truthy.value(), Condition.Relation.UNEQUAL, 0, holds);
      }
    }
  }

  private static @Nullable Value operandOf(Value value, Builtin builtin) {
    return value instanceof Value.Apply apply && apply.builtin() == builtin
        ? apply.operands().get(0)
        : null;
  }

  private void assumeSize(
      Configuration state, Value place, Condition.Relation relation, long number, boolean holds) {
    narrow(
        state,
        place,
        list -> {
          Interval size = sizes.of(list);
          if (size.compare(relation, Interval.of(number)).isExact()) {
            return list;
          }
          Interval left = size.assuming(relation, number, holds);
          return sizes.between(left.low(), left.high(), list.blame());
        });
  }

  private void assumeOverlap(Configuration state, Value place, Value other, Span span) {
    Value plain = Objects.requireNonNullElse(operandOf(other, Builtin.LIST_ALL), other);
    if (plain instanceof Value.Read || plain instanceof Value.Literal) {
      AbstractValue known = evaluator.of(other, span);
      narrow(
          state,
          place,
          list -> {
            Interval size = sizes.of(list);
            return known.isExact() && ListSizes.isList(known) && !size.isNo()
                ? new AbstractValue.SizedList(
                    (int) Math.max(1, size.low()), (int) size.high(), known, list.blame())
                : list;
          });
    }
  }

  /** Does nothing unless the place is a variable, or a reference to one, with an unknown list. */
  private void narrow(Configuration state, Value place, UnaryOperator<AbstractValue> narrower) {
    AbstractValue.Reference reference = null;
    if (place instanceof Value.Read read) {
      reference = StateAccess.referenceTo(state, read.variable());
    } else if (operandOf(place, Builtin.LOAD) instanceof Value.Read read
        && access.read(state, read.variable()) instanceof AbstractValue.Reference held) {
      reference = held;
    }
    AbstractValue list = reference == null ? null : access.load(state, reference);
    if (reference != null && list != null && !list.isExact() && ListSizes.isList(list)) {
      access.store(state, reference, narrower.apply(list));
    }
  }
}
