package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.layout.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guard over the bits of a small index: the bits in {@code mask} must be as in {@code wanted},
 * and none of the formulas in {@code excluded} may hold.
 */
final class Formula {
  private int mask;
  private int wanted;
  private boolean never;
  private final List<Formula> excluded = new ArrayList<>(0);

  private Formula() {}

  /**
   * Null if it reads anything but flags, or needs too many flags. Flags that it needs join the
   * list.
   */
  static @Nullable Formula of(Condition guard, Layout layout, List<Integer> bits) {
    Formula formula = new Formula();
    return formula.require(guard, true, new Scope(layout, bits)) ? formula : null;
  }

  private record Scope(Layout layout, List<Integer> bits) {}

  private boolean require(Condition condition, boolean value, Scope scope) {
    if (condition instanceof Condition.IsSet isSet) {
      return requireBit(scope.layout().bit(isSet.flag()), value, scope);
    } else if (condition instanceof Condition.Not not) {
      return require(not.operand(), !value, scope);
    } else if (!(condition instanceof Condition.All || condition instanceof Condition.Any)) {
      return false;
    }
    // A true "all" and a false "any" fix every term. Their opposites exclude that.
    boolean eachTerm = condition instanceof Condition.All;
    Formula target = this;
    if (eachTerm != value) {
      target = new Formula();
      excluded.add(target);
    }
    for (Condition term : eachTerm ? condition.conjuncts() : ((Condition.Any) condition).terms()) {
      if (!target.require(term, eachTerm, scope)) {
        return false;
      }
    }
    return true;
  }

  private boolean requireBit(int bit, boolean value, Scope scope) {
    if (!scope.bits().contains(bit)) {
      scope.bits().add(bit);
    }
    int place = 1 << scope.bits().indexOf(bit);
    never |= (mask & place) != 0 && ((wanted & place) != 0) != value;
    mask |= place;
    wanted |= value ? place : 0;
    return scope.bits().size() <= ResolvedMenu.MOST_FLAGS && bit < Route.BIT_LIMIT;
  }

  boolean isAlways() {
    return !never && mask == 0 && excluded.isEmpty();
  }

  boolean holds(int index) {
    boolean holds = !never && (index & mask) == wanted;
    for (int i = 0; holds && i < excluded.size(); i++) {
      holds = !excluded.get(i).holds(index);
    }
    return holds;
  }
}
