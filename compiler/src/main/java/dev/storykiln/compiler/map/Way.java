package dev.storykiln.compiler.map;

import dev.storykiln.compiler.ir.Choice;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Leads from one location to another.
 *
 * @param choice the last that is taken on the way, if any is
 */
record Way(@Nullable Choice choice, String to) {
  boolean takesOneOf(Set<String> ids) {
    return choice != null && ids.contains(choice.id());
  }
}
