package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * State that is kept only to count treasure.
 *
 * @param marks by identity, assignments and the made-up flags that record that they have run
 * @param exact a variable whose value is kept whether or not a condition reads it
 */
public record Tally(
    IdentityHashMap<Statement.Assign, FlagSymbol> marks, @Nullable VariableSymbol exact) {
  public static Tally none() {
    return new Tally(new IdentityHashMap<>(), null);
  }
}
