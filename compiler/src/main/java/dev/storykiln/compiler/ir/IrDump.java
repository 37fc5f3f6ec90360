package dev.storykiln.compiler.ir;

import java.util.List;
import java.util.Locale;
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
    story.state().variables().forEach(dump::variable);
    for (Block block : story.blocks()) {
      dump.line(0, "block " + block.label().name());
      dump.statements(1, block.body());
    }
    story.menus().forEach(dump::menu);
    return dump.out.toString();
  }

  public static String of(List<Statement> statements) {
    IrDump dump = new IrDump();
    dump.statements(0, statements);
    return dump.out.toString();
  }

  public static String of(Condition condition) {
    return condition.accept(ExpressionDump.VISITOR);
  }

  public static String of(Value value) {
    return value.accept(ExpressionDump.VISITOR);
  }

  private void variable(VariableSymbol variable) {
    String types =
        variable.types().stream().sorted().map(IrDump::word).collect(Collectors.joining("|"));
    boolean global = variable.storage() == VariableSymbol.Storage.GLOBAL;
    line(
        0,
        (word(variable.storage()) + " " + of(new Value.Read(variable)) + ": " + types)
            + (global ? " = " + of(variable.initial()) : ""));
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private void menu(Menu menu) {
    String limit = menu.limit() == Menu.UNLIMITED ? "" : " first " + menu.limit();
    String ending = menu.ending() == Menu.EndingKind.UNMARKED ? "" : " " + menu.ending();
    line(0, "menu " + menu.index() + " at " + menu.location().id() + limit + ending);
    for (Choice choice : menu.choices()) {
      line(1, "choice " + StatementDump.heading(choice));
      statements(2, choice.body());
    }
  }

  private void statements(int depth, List<Statement> statements) {
    for (Statement statement : statements) {
      line(depth, statement.accept(StatementDump.VISITOR));
      if (statement instanceof Statement.Offer offer) {
        statements(depth + 1, offer.choice().body());
      } else if (statement instanceof Statement.If branch) {
        statements(depth + 1, branch.then());
        if (!branch.otherwise().isEmpty()) {
          line(depth, "else");
          statements(depth + 1, branch.otherwise());
        }
      }
    }
  }

  private void line(int depth, String text) {
    out.append("  ".repeat(depth)).append(text).append('\n');
  }
}
