package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Turns a guard into a test of a valuation of {@link GuardInputs}. It gives nothing if it cannot.
 */
final class Formula implements Condition.Visitor<Optional<IntPredicate>> {
  private final GuardInputs inputs;

  Formula(GuardInputs inputs) {
    this.inputs = inputs;
  }

  private static Optional<IntPredicate> atom(int mask) {
    return mask == 0 ? Optional.empty() : Optional.of(valuation -> (valuation & mask) != 0);
  }

  @Override
  public Optional<IntPredicate> isSet(Condition.IsSet isSet) {
    return atom(inputs.of(isSet.flag()));
  }

  @Override
  public Optional<IntPredicate> not(Condition.Not not) {
    return not.operand().accept(this).map(IntPredicate::negate);
  }

  @Override
  public Optional<IntPredicate> all(Condition.All all) {
    return junction(all.terms(), false);
  }

  @Override
  public Optional<IntPredicate> any(Condition.Any any) {
    return junction(any.terms(), true);
  }

  @Override
  public Optional<IntPredicate> truthy(Condition.Truthy truthy) {
    return Optional.empty();
  }

  private Optional<IntPredicate> junction(List<Condition> conditions, boolean decisive) {
    List<IntPredicate> terms = new ArrayList<>();
    for (Condition condition : conditions) {
      Optional<IntPredicate> term = condition.accept(this);
      if (term.isEmpty()) {
        return term;
      }
      terms.add(term.get());
    }
    return Optional.of(
        valuation -> {
          for (int i = 0; i < terms.size(); i++) {
            if (terms.get(i).test(valuation) == decisive) {
              return decisive;
            }
          }
          return !decisive;
        });
  }

  @Override
  public Optional<IntPredicate> compare(Condition.Compare compare) {
    if (!(compare.left() instanceof Value.Read read
        && compare.right() instanceof Value.Constant constant)) {
      return Optional.empty();
    }
    Supplier<Optional<IntPredicate>> less =
        () -> atom(inputs.below(read.variable(), constant.number()));
    Supplier<Optional<IntPredicate>> atMost =
        () -> atom(inputs.below(read.variable(), constant.number() + 1));
    Supplier<Optional<IntPredicate>> unequal =
        () -> less.get().flatMap(low -> atMost.get().map(IntPredicate::negate).map(low::or));
    return switch (compare.relation()) {
      case LESS -> less.get();
      case AT_LEAST -> less.get().map(IntPredicate::negate);
      case AT_MOST -> atMost.get();
      case GREATER -> atMost.get().map(IntPredicate::negate);
      case UNEQUAL -> unequal.get();
      case EQUAL -> unequal.get().map(IntPredicate::negate);
    };
  }
}
