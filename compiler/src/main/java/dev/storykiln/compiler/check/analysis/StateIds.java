package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Names flags and variables alike: an item is a flag's index, or the complement of a variable's.
 */
public final class StateIds {
  private StateIds() {}

  /** The items that an expression reads. */
  public static Set<Integer> read(Expression expression) {
    Set<Integer> items = new LinkedHashSet<>();
    for (Expression part : Trees.parts(expression)) {
      if (part instanceof Condition.IsSet isSet) {
        items.add(isSet.flag().index());
      } else if (part instanceof Value.Read read) {
        items.add(~read.variable().index());
      }
    }
    return items;
  }

  /** The items that an action writes, leaving out the game's writes and restarts. */
  public static Set<Integer> written(Action action) {
    Set<Integer> items = new LinkedHashSet<>();
    if (action instanceof Action.SetFlags flags) {
      for (Statement.SetFlag set : flags.statements()) {
        items.add(set.flag().index());
      }
    } else if (action instanceof Action.Update assign) {
      items.add(~assign.statement().variable().index());
    }
    return items;
  }
}
