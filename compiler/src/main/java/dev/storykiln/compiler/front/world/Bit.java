package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fact about the world: a flag or a local if it can change, and otherwise a constant. */
record Bit(Condition holds, List<Statement> raise, List<Statement> lower) {
  static Bit of(FlagSymbol flag) {
    return new Bit(
        new Condition.IsSet(flag),
        List.of(new Statement.SetFlag(flag, true)),
        List.of(new Statement.SetFlag(flag, false)));
  }

  static Bit of(VariableSymbol local) {
    Value one = new Value.Constant(1);
    return new Bit(
        new Condition.Compare(new Value.Read(local), Condition.Relation.EQUAL, one, local.span()),
        List.of(new Statement.Assign(local, one, local.span())),
        List.of(new Statement.Assign(local, new Value.Constant(0), local.span())));
  }

  static Bit fixed(boolean value) {
    return new Bit(value ? Condition.always() : Condition.never(), List.of(), List.of());
  }

  /** Null unless it is held in one. */
  @Nullable FlagSymbol flag() {
    return holds instanceof Condition.IsSet isSet ? isSet.flag() : null;
  }

  Condition fails() {
    return Condition.not(holds);
  }

  /** A write to a constant can only be one that changes nothing, or that never runs. */
  List<Statement> set(boolean value) {
    return value ? raise : lower;
  }
}
