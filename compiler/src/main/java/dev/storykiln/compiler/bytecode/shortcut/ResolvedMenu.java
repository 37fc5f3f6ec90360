package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A menu whose guards depend on only a few inputs, worked out for every value that they can have.
 *
 * @param outcomes by an index of its inputs, the offered choices in the form that {@link
 *     Machine#arrive} takes
 */
record ResolvedMenu(GuardInputs inputs, String outcomes) {

  private static final int MOST_CHOICES = 1 << Machine.PLACE_BITS;

  /** Null if the menu is too large, or works anything out. */
  static @Nullable ResolvedMenu of(Menu menu, Layout layout) {
    int most = Math.min(menu.limit(), menu.choices().size());
    if (menu.choices().size() > MOST_CHOICES) {
      return null;
    }
    GuardInputs inputs = new GuardInputs(layout);
    List<IntPredicate> guards = new ArrayList<>();
    int certain = 0;
    for (int i = 0; i < menu.choices().size() && certain < most; i++) {
      Condition guard = menu.choices().get(i).guard();
      Optional<IntPredicate> test = guard.accept(new Formula(inputs));
      if (test.isEmpty()) {
        return null;
      }
      guards.add(test.get());
      certain += guard.isAlways() ? 1 : 0;
    }
    char[] outcomes = new char[1 << inputs.count()];
    for (int index = 0; index < outcomes.length; index++) {
      int places = 0;
      int count = 0;
      for (int place = 0; place < guards.size() && count < most; place++) {
        if (guards.get(place).test(inputs.valuation(index))) {
          places |= place << (Machine.PLACE_BITS * count++);
        }
      }
      if (count > Machine.PLACES) {
        return null;
      }
      outcomes[index] = (char) (count << (Machine.PLACE_BITS * Machine.PLACES) | places);
    }
    return new ResolvedMenu(inputs, new String(outcomes));
  }
}
