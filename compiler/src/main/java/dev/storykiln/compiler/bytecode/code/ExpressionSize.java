package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Failures;
import dev.storykiln.compiler.ir.Value;
import java.util.List;

/** Measures expressions in nodes. Counting stops once one is known to be large. */
final class ExpressionSize {
  /** The most nodes that are written as one piece. */
  static final int SMALL = 24;

  private ExpressionSize() {}

  static int of(Expression expression) {
    return count(expression, 0);
  }

  /** Whether a condition is small and cannot fail, so that all of it may be worked out. */
  static boolean isPlain(Condition condition) {
    return of(condition) <= SMALL && !Failures.canFail(condition);
  }

  private static int count(Expression expression, int before) {
    // One that can fail needs a branch, which a small expression does not have.
    if (expression instanceof Value.Select && Failures.canFail(expression)) {
      return SMALL + 1;
    }
    int size = before + 1;
    List<? extends Expression> operands = expression.operands();
    for (int i = 0; i < operands.size() && size <= SMALL; i++) {
      size = count(operands.get(i), size);
    }
    return size;
  }
}
