package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Step;
import java.util.List;

/** Works out conditions and values. */
final class Evaluator {
  private final Layout layout;

  Evaluator(Layout layout) {
    this.layout = layout;
  }

  boolean holds(Condition condition, Step step) {
    if (condition instanceof Condition.IsSet isSet) {
      int bit = layout.bit(isSet.flag());
      return (step.words[bit >>> 6] & 1L << bit) != 0;
    } else if (condition instanceof Condition.Not not) {
      return !holds(not.operand(), step);
    } else if (condition instanceof Condition.All all) {
      return !someTermIs(false, all.terms(), step);
    } else if (condition instanceof Condition.Any any) {
      return someTermIs(true, any.terms(), step);
    }
    Condition.Compare compare = (Condition.Compare) condition;
    long left = value(compare.left(), compare.span(), step);
    return compare.relation().holds(left, value(compare.right(), compare.span(), step));
  }

  private boolean someTermIs(boolean wanted, List<Condition> terms, Step step) {
    for (int i = 0; i < terms.size(); i++) {
      if (holds(terms.get(i), step) == wanted) {
        return true;
      }
    }
    return false;
  }

  long value(Value value, Span blamed, Step step) {
    try {
      return value(value, step);
    } catch (ArithmeticException | IllegalStateException failure) {
      step.site = layout.site(blamed);
      throw failure;
    }
  }

  private long value(Value value, Step step) {
    if (value instanceof Value.Constant constant) {
      return constant.number();
    } else if (value instanceof Value.Read read) {
      return step.words[layout.word(read.variable())];
    } else if (value instanceof Value.Roll roll) {
      return step.roll(value(roll.low(), step), value(roll.high(), step));
    }
    Value.Chain chain = (Value.Chain) value;
    long result = value(chain.first(), step);
    for (int i = 0; i < chain.operations().size(); i++) {
      Value.Operation operation = chain.operations().get(i);
      result = apply(operation.operator(), result, value(operation.operand(), step));
    }
    return result;
  }

  private static long apply(Value.Operator operator, long left, long right) {
    return switch (operator) {
      case ADD -> Math.addExact(left, right);
      case SUBTRACT -> Math.subtractExact(left, right);
      case MULTIPLY -> Math.multiplyExact(left, right);
      case DIVIDE -> Step.divide(left, right);
      case REMAINDER -> Step.remainder(left, right);
    };
  }
}
