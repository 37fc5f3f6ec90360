package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a simple choice does: it writes a few flags, adds a constant to at most one variable,
 * shows at most two lines, and always reaches the same menu.
 */
final class ChoiceEffects {
  static final int MOST_LINES = 2;
  static final int MOST_WRITES = 4;

  /** A flag's bit, doubled, has to fit in a character. */
  static final int BIT_LIMIT = 1 << 15;

  private static final int MOST_STATEMENTS = 32;

  /** The value that each written flag's bit ends with. */
  final Map<Integer, Boolean> writes = new LinkedHashMap<>(4);

  final int[] lines = new int[MOST_LINES];
  int lineCount;
  int counterWord;
  int amount;
  int menu;

  /** Whether a line could show the state before some write. */
  boolean writesAfterLine;

  /** Such lines take their values from the state as it ends up, so no write may follow. */
  private boolean showsValues;

  private ChoiceEffects() {}

  /** Null unless the choice is simple. */
  static @Nullable ChoiceEffects of(Choice choice, Layout layout, Wording wording) {
    ChoiceEffects effects = new ChoiceEffects();
    List<Statement> body = choice.body();
    int at = 0;
    for (int count = 0; count < MOST_STATEMENTS; count++) {
      Statement statement = body.get(at++);
      if (statement instanceof Statement.Await offer) {
        effects.menu = offer.menu().index();
        return effects;
      } else if (statement instanceof Statement.Goto jump) {
        body = layout.story().body(jump.target());
        at = 0;
      } else if (!effects.add(statement, layout, wording)) {
        return null;
      }
    }
    return null;
  }

  private boolean add(Statement statement, Layout layout, Wording wording) {
    writesAfterLine |= lineCount > 0 && !(statement instanceof Statement.Say);
    if (showsValues && !(statement instanceof Statement.Say)) {
      return false;
    }
    if (statement instanceof Statement.SetFlag set) {
      writes.put(layout.bit(set.flag()), set.value());
      return writes.size() <= MOST_WRITES && layout.bit(set.flag()) < BIT_LIMIT;
    }
    if (statement instanceof Statement.Say say && lineCount < MOST_LINES) {
      lines[lineCount++] = layout.entries().of(say);
      showsValues |= wording.captures(say).length > 0;
      return true;
    }
    if (statement instanceof Statement.Assign assign && amount == 0) {
      counterWord = layout.place(assign.variable());
      amount = constantAdded(assign);
      return amount != 0;
    }
    return false;
  }

  /** 0 if the assignment does anything else. */
  private static int constantAdded(Statement.Assign assign) {
    if (assign.variable().storage() == VariableSymbol.Storage.GLOBAL
        && assign.variable().bounds().isAll()
        && assign.value() instanceof Value.Chain chain
        && chain.first() instanceof Value.Read read
        && read.variable().index() == assign.variable().index()
        && chain.operations().size() == 1
        && chain.operations().get(0).operand() instanceof Value.Constant constant
        && constant.number() == (short) constant.number()) {
      return switch (chain.operations().get(0).operator()) {
        case ADD -> (int) constant.number();
        case SUBTRACT -> (int) -constant.number();
        default -> 0;
      };
    }
    return 0;
  }
}
