package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Value;
import java.util.List;

/** Measures expressions in nodes. Counting stops once one is known to be heavy. */
final class Weights {
  /** The most nodes that are written as one piece. */
  static final int LIGHT = 24;

  private static final int BYTES_PER_NODE = 16;
  private static final int BYTES_PER_OP = 24;

  private Weights() {}

  static int bytes(int weight) {
    return BYTES_PER_OP + weight * BYTES_PER_NODE;
  }

  static int of(Expression expression) {
    return count(expression, 0);
  }

  private static int count(Expression expression, int before) {
    int weight = before + 1;
    List<? extends Expression> parts = parts(expression);
    for (int i = 0; i < parts.size() && weight <= LIGHT; i++) {
      weight = count(parts.get(i), weight);
    }
    if (expression instanceof Value.Chain chain) {
      for (int i = 0; i < chain.operations().size() && weight <= LIGHT; i++) {
        weight = count(chain.operations().get(i).operand(), weight);
      }
    }
    return weight;
  }

  /** Whether working it out can raise a story error. */
  static boolean canFail(Expression expression) {
    if (expression instanceof Value.Chain || expression instanceof Value.Roll) {
      return true;
    }
    for (Expression part : parts(expression)) {
      if (canFail(part)) {
        return true;
      }
    }
    return false;
  }

  /** All but a chain's operands, which are not a list of expressions. */
  private static List<? extends Expression> parts(Expression expression) {
    if (expression instanceof Condition.Not not) {
      return List.of(not.operand());
    } else if (expression instanceof Condition.All all) {
      return all.terms();
    } else if (expression instanceof Condition.Any any) {
      return any.terms();
    } else if (expression instanceof Condition.Compare compare) {
      return List.of(compare.left(), compare.right());
    } else if (expression instanceof Value.Roll roll) {
      return List.of(roll.low(), roll.high());
    }
    return expression instanceof Value.Chain chain ? List.of(chain.first()) : List.of();
  }
}
