package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Failures;
import dev.storykiln.compiler.ir.Value;
import java.util.List;

/** Measures expressions in nodes. Counting stops once one is known to be heavy. */
final class Weights {
  /** The most nodes that are written as one piece. */
  static final int LIGHT = 24;

  private Weights() {}

  static int of(Expression expression) {
    return count(expression, 0);
  }

  /** Whether a condition is light and cannot fail, so that all of it may be worked out. */
  static boolean isPlain(Condition condition) {
    return of(condition) <= LIGHT && !Failures.canFail(condition);
  }

  private static int count(Expression expression, int before) {
    // One that can fail needs a branch, which a light expression does not have.
    if (expression instanceof Value.Select && Failures.canFail(expression)) {
      return LIGHT + 1;
    }
    int weight = before + 1;
    List<? extends Expression> operands = expression.operands();
    for (int i = 0; i < operands.size() && weight <= LIGHT; i++) {
      weight = count(operands.get(i), weight);
    }
    return weight;
  }
}
