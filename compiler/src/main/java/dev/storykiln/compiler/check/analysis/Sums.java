package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads assignments as sums. */
public final class Sums {
  /** One operand of a sum. */
  public record Addend(Value value, boolean subtracted) {}

  private Sums() {}

  public static List<Statement.Assign> assignments(StoryIr story) {
    return Trees.statements(story).stream()
        .filter(Statement.Assign.class::isInstance)
        .map(Statement.Assign.class::cast)
        .toList();
  }

  public static int rolls(Value value) {
    int rolls = 0;
    for (Expression part : Trees.parts(value)) {
      rolls += part instanceof Value.Roll ? 1 : 0;
    }
    return rolls;
  }

  /** What an assignment adds to its own variable, or null if it does anything else. */
  public static @Nullable List<Addend> step(Statement.Assign assign) {
    if (!(assign.value() instanceof Value.Chain chain)) {
      return null;
    }
    List<Addend> terms = new ArrayList<>(List.of(new Addend(chain.first(), false)));
    for (Value.Operation operation : chain.operations()) {
      boolean subtracted = operation.operator() == Value.Operator.SUBTRACT;
      if (!subtracted && operation.operator() != Value.Operator.ADD) {
        return null;
      }
      terms.add(new Addend(operation.operand(), subtracted));
    }
    for (int i = 0; i < terms.size(); i++) {
      if (!terms.get(i).subtracted()
          && terms.get(i).value() instanceof Value.Read read
          && read.variable().index() == assign.variable().index()) {
        terms.remove(i);
        return terms;
      }
    }
    return null;
  }

  public static boolean divides(Value.Operation operation) {
    return operation.operator() == Value.Operator.DIVIDE
        || operation.operator() == Value.Operator.REMAINDER;
  }
}
