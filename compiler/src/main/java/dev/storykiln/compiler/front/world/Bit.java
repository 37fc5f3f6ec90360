package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fact about the world: a flag if it can change, and otherwise a constant. */
record Bit(Condition holds, @Nullable FlagSymbol flag) {
  static Bit of(FlagSymbol flag) {
    return new Bit(new Condition.IsSet(flag), flag);
  }

  static Bit fixed(boolean value) {
    return new Bit(value ? Condition.always() : Condition.never(), null);
  }

  Condition fails() {
    return Condition.not(holds);
  }

  /** A write to a constant can only be one that changes nothing, or that never runs. */
  List<Statement> set(boolean value) {
    return flag == null ? List.of() : List.of(new Statement.SetFlag(flag, value));
  }
}
