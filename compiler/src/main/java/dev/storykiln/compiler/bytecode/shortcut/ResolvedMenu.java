package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A menu whose guards read only a few flags, worked out for every value that they can have.
 *
 * @param bits the flags that it reads, of which number {@code n} is bit {@code n} of an index
 * @param outcomes by that index, the offered choices in the form that {@link Machine#arrive} takes
 */
record ResolvedMenu(List<Integer> bits, String outcomes) {
  static final int MOST_FLAGS = 10;

  private static final int MOST_CHOICES = 1 << Machine.PLACE_BITS;

  /** Null if the menu is too large, or compares numbers. */
  static @Nullable ResolvedMenu of(Menu menu, Layout layout) {
    int most = Math.min(menu.limit(), menu.choices().size());
    if (menu.choices().size() > MOST_CHOICES) {
      return null;
    }
    List<Integer> bits = new ArrayList<>();
    List<Formula> guards = new ArrayList<>();
    int certain = 0;
    for (int i = 0; i < menu.choices().size() && certain < most; i++) {
      Formula guard = Formula.of(menu.choices().get(i).guard(), layout, bits);
      if (guard == null) {
        return null;
      }
      guards.add(guard);
      certain += guard.isAlways() ? 1 : 0;
    }
    char[] outcomes = new char[1 << bits.size()];
    for (int index = 0; index < outcomes.length; index++) {
      int places = 0;
      int count = 0;
      for (int place = 0; place < guards.size() && count < most; place++) {
        if (guards.get(place).holds(index)) {
          places |= place << (Machine.PLACE_BITS * count++);
        }
      }
      if (count > Machine.PLACES) {
        return null;
      }
      outcomes[index] = (char) (count << (Machine.PLACE_BITS * Machine.PLACES) | places);
    }
    return new ResolvedMenu(bits, new String(outcomes));
  }
}
