package dev.storykiln.compiler.check;

import dev.storykiln.compiler.ir.Block;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the IR's trees apart. */
final class Terms {
  /** One operand of a sum. */
  record Term(Value value, boolean subtracted) {}

  private Terms() {}

  /** Every block's statements, then every choice's. */
  static List<List<Statement>> bodies(StoryIr story) {
    List<List<Statement>> bodies = new ArrayList<>();
    for (Block block : story.blocks()) {
      bodies.add(block.body());
    }
    for (Menu menu : story.menus()) {
      for (Choice choice : menu.choices()) {
        bodies.add(choice.body());
      }
    }
    return bodies;
  }

  static List<Statement.Assign> assignments(StoryIr story) {
    List<Statement.Assign> found = new ArrayList<>();
    for (List<Statement> body : bodies(story)) {
      addAssignments(body, found);
    }
    return found;
  }

  private static void addAssignments(List<Statement> body, List<Statement.Assign> found) {
    for (Statement statement : body) {
      if (statement instanceof Statement.Assign assign) {
        found.add(assign);
      } else if (statement instanceof Statement.If branch) {
        addAssignments(branch.then(), found);
        addAssignments(branch.otherwise(), found);
      }
    }
  }

  /** The expression and everything inside it. */
  static List<Expression> parts(Expression whole) {
    List<Expression> parts = new ArrayList<>(List.of(whole));
    for (int i = 0; i < parts.size(); i++) {
      Expression part = parts.get(i);
      if (part instanceof Condition.Not not) {
        parts.add(not.operand());
      } else if (part instanceof Condition.All all) {
        parts.addAll(all.terms());
      } else if (part instanceof Condition.Any any) {
        parts.addAll(any.terms());
      } else if (part instanceof Condition.Compare compare) {
        Collections.addAll(parts, compare.left(), compare.right());
      } else if (part instanceof Value.Roll roll) {
        Collections.addAll(parts, roll.low(), roll.high());
      } else if (part instanceof Value.Chain chain) {
        parts.add(chain.first());
        for (Value.Operation operation : chain.operations()) {
          parts.add(operation.operand());
        }
      }
    }
    return parts;
  }

  static int rolls(Value value) {
    int rolls = 0;
    for (Expression part : parts(value)) {
      rolls += part instanceof Value.Roll ? 1 : 0;
    }
    return rolls;
  }

  /** What an assignment adds to its own variable, or null if it does anything else. */
  static @Nullable List<Term> step(Statement.Assign assign) {
    if (!(assign.value() instanceof Value.Chain chain)) {
      return null;
    }
    List<Term> terms = new ArrayList<>(List.of(new Term(chain.first(), false)));
    for (Value.Operation operation : chain.operations()) {
      boolean subtracted = operation.operator() == Value.Operator.SUBTRACT;
      if (!subtracted && operation.operator() != Value.Operator.ADD) {
        return null;
      }
      terms.add(new Term(operation.operand(), subtracted));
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

  static boolean divides(Value.Operation operation) {
    return operation.operator() == Value.Operator.DIVIDE
        || operation.operator() == Value.Operator.REMAINDER;
  }
}
