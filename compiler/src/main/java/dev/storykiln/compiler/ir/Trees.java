package dev.storykiln.compiler.ir;

import java.util.ArrayList;
import java.util.List;

/** Walks the IR's trees, for passes that look for one kind of node and have no use for the rest. */
public final class Trees {
  private Trees() {}

  /** The statements and all that stand in their branches, in the order of their text. */
  public static List<Statement> flatten(List<Statement> body) {
    List<Statement> all = new ArrayList<>(body.size());
    addAll(body, all);
    return all;
  }

  /** Every statement of a story. */
  public static List<Statement> statements(StoryIr story) {
    List<Statement> all = new ArrayList<>();
    for (List<Statement> body : story.bodies()) {
      addAll(body, all);
    }
    return all;
  }

  private static void addAll(List<Statement> body, List<Statement> all) {
    for (Statement statement : body) {
      all.add(statement);
      if (statement instanceof Statement.If branch) {
        addAll(branch.then(), all);
        addAll(branch.otherwise(), all);
      }
    }
  }

  /** The expression and everything inside it. */
  public static List<Expression> parts(Expression whole) {
    List<Expression> parts = new ArrayList<>();
    parts.add(whole);
    for (int i = 0; i < parts.size(); i++) {
      parts.addAll(parts.get(i).operands());
    }
    return parts;
  }

  /** The parts of one kind among all that a story's statements, menus and goal work out. */
  public static <T extends Expression> List<T> expressions(StoryIr story, Class<T> kind) {
    List<Expression> wholes = new ArrayList<>();
    for (Statement statement : statements(story)) {
      wholes.addAll(Inputs.of(statement));
    }
    for (Menu menu : story.menus()) {
      menu.choices().forEach(choice -> wholes.add(choice.guard()));
    }
    story.state().variables().forEach(variable -> wholes.add(variable.initial()));
    if (story.about().goal() != null) {
      wholes.add(story.about().goal());
    }
    List<T> found = new ArrayList<>();
    for (Expression whole : wholes) {
      for (Expression part : parts(whole)) {
        if (kind.isInstance(part)) {
          found.add(kind.cast(part));
        }
      }
    }
    return found;
  }
}
