package dev.storykiln.compiler.ir;

import java.util.List;
import java.util.stream.Collectors;

/** Writes the IR as text, for tests, messages and people who work on the compiler. */
public final class IrDump {
  private final StringBuilder out = new StringBuilder();

  private IrDump() {}

  public static String of(StoryIr story) {
    IrDump dump = new IrDump();
    dump.line(0, "story " + story.id() + " opens at " + story.opening().name());
    for (FlagSymbol flag : story.state().flags()) {
      dump.line(0, "flag " + flag.name() + " = " + flag.initial());
    }
    for (VariableSymbol variable : story.state().variables()) {
      dump.line(0, "variable " + of(new Value.Read(variable)) + " = " + variable.initial());
    }
    for (Block block : story.blocks()) {
      dump.line(0, "block " + block.label().name());
      dump.statements(1, block.body());
    }
    for (Menu menu : story.menus()) {
      dump.menu(menu);
    }
    return dump.out.toString();
  }

  public static String of(List<Statement> statements) {
    IrDump dump = new IrDump();
    dump.statements(0, statements);
    return dump.out.toString();
  }

  /** In the syntax that authors write. */
  public static String of(Condition condition) {
    if (condition instanceof Condition.IsSet isSet) {
      return isSet.flag().name();
    } else if (condition instanceof Condition.Not not) {
      String operand = of(not.operand());
      return not.operand() instanceof Condition.IsSet ? "!" + operand : "!(" + operand + ")";
    } else if (condition instanceof Condition.All all) {
      return all.isAlways() ? "always" : joined(all.terms(), " && ");
    } else if (condition instanceof Condition.Any any) {
      return any.isNever() ? "never" : joined(any.terms(), " || ");
    }
    Condition.Compare compare = (Condition.Compare) condition;
    return of(compare.left()) + " " + compare.relation().symbol() + " " + of(compare.right());
  }

  public static String of(Value value) {
    if (value instanceof Value.Constant constant) {
      return Long.toString(constant.number());
    } else if (value instanceof Value.Read read) {
      return (read.variable().key().isAuthors() ? "$" : "") + read.variable().name();
    } else if (value instanceof Value.Roll roll) {
      return "random(" + of(roll.low()) + ", " + of(roll.high()) + ")";
    }
    Value.Chain chain = (Value.Chain) value;
    StringBuilder text = new StringBuilder(operand(chain.first()));
    for (Value.Operation operation : chain.operations()) {
      text.append(' ').append(operation.operator().symbol()).append(' ');
      text.append(operand(operation.operand()));
    }
    return text.toString();
  }

  private static String operand(Value value) {
    return value instanceof Value.Chain ? "(" + of(value) + ")" : of(value);
  }

  private static String joined(List<Condition> terms, String separator) {
    return terms.stream()
        .map(term -> term instanceof Condition.Any ? "(" + of(term) + ")" : of(term))
        .collect(Collectors.joining(separator));
  }

  private void menu(Menu menu) {
    String limit = menu.limit() == Menu.UNLIMITED ? "" : " first " + menu.limit();
    String ending = menu.ending() == Menu.Ending.UNMARKED ? "" : " " + menu.ending();
    line(0, "menu " + menu.index() + " at " + menu.location().id() + limit + ending);
    for (Choice choice : menu.choices()) {
      line(1, "choice " + choice.id() + " " + quoted(choice.text()) + " if " + of(choice.guard()));
      statements(2, choice.body());
    }
  }

  private void statements(int depth, List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Statement.If branch) {
        line(depth, "if " + of(branch.condition()));
        statements(depth + 1, branch.then());
        if (!branch.otherwise().isEmpty()) {
          line(depth, "else");
          statements(depth + 1, branch.otherwise());
        }
      } else {
        line(depth, simple(statement));
      }
    }
  }

  private static String simple(Statement statement) {
    if (statement instanceof Statement.SetFlag set) {
      return (set.value() ? "set " : "clear ") + set.flag().name();
    } else if (statement instanceof Statement.Assign assign) {
      return of(new Value.Read(assign.variable())) + " = " + of(assign.value());
    } else if (statement instanceof Statement.Say say) {
      return "say " + quoted(say.text());
    } else if (statement instanceof Statement.Cue cue) {
      return String.join(" ", "cue", cue.kind(), cue.character(), cue.attribute(), cue.value())
          .replaceAll(" +", " ");
    } else if (statement instanceof Statement.Goto jump) {
      return (jump.counted() ? "jump " : "goto ") + jump.target().name();
    } else if (statement instanceof Statement.Call call) {
      return "call " + call.target().name() + " then " + call.resume().name();
    } else if (statement instanceof Statement.Await offer) {
      return "offer " + offer.menu().index();
    }
    return statement instanceof Statement.Return ? "return" : "reset";
  }

  private static String quoted(Text text) {
    String speaker = text.speaker().isEmpty() ? "" : text.speaker() + ": ";
    return speaker + '"' + text.source().replace("\n", "\\n") + '"';
  }

  private void line(int depth, String text) {
    out.append("  ".repeat(depth)).append(text).append('\n');
  }
}
