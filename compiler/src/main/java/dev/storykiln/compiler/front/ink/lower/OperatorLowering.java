package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.InfixOperator;
import dev.storykiln.compiler.front.ink.types.TypeRules;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Picks plain integer code or a condition where the types allow, and a built-in elsewhere. */
final class OperatorLowering {
  /** Keeps the IR's trees shallow, since its passes recurse on them. */
  private static final int DEEPEST = 24;

  /** The types that {@code &&} and {@code ||} merely test. */
  private static final TypeSet TESTABLE = TypeSet.NUMERIC.or(TypeSet.LIST);

  private static final Map<Builtin, Value.Operator> ARITHMETIC =
      Map.of(
          Builtin.ADD, Value.Operator.WRAPPING_ADD,
          Builtin.SUBTRACT, Value.Operator.WRAPPING_SUBTRACT,
          Builtin.MULTIPLY, Value.Operator.WRAPPING_MULTIPLY,
          Builtin.DIVIDE, Value.Operator.WRAPPING_DIVIDE,
          Builtin.REMAINDER, Value.Operator.REMAINDER);

  private static final Map<Builtin, Condition.Relation> RELATIONS =
      Map.of(
          Builtin.EQUAL, Condition.Relation.EQUAL,
          Builtin.UNEQUAL, Condition.Relation.UNEQUAL,
          Builtin.LESS, Condition.Relation.LESS,
          Builtin.AT_MOST, Condition.Relation.AT_MOST,
          Builtin.GREATER, Condition.Relation.GREATER,
          Builtin.AT_LEAST, Condition.Relation.AT_LEAST);

  private static final Set<Builtin> ON_LISTS =
      EnumSet.of(
          Builtin.ADD,
          Builtin.SUBTRACT,
          Builtin.HAS,
          Builtin.INTERSECT,
          Builtin.LIST_ALL,
          Builtin.LIST_INVERT,
          Builtin.LIST_MIN,
          Builtin.LIST_MAX,
          Builtin.LIST_COUNT,
          Builtin.LIST_VALUE);

  private final InkState state;

  OperatorLowering(InkState state) {
    this.state = state;
  }

  Operand infix(InfixOperator operator, Operand left, Operand right, Span span) {
    Operand result = binary(TypeRules.builtin(operator), left, right, span);
    return shallow(operator == InfixOperator.LACKS ? not(result, span) : result, span);
  }

  private Operand shallow(Operand operand, Span span) {
    return operand.depth() > DEEPEST ? state.settle(operand, span) : operand;
  }

  private Operand binary(Builtin builtin, Operand left, Operand right, Span span) {
    boolean logical = builtin == Builtin.AND || builtin == Builtin.OR;
    if (logical && left.types().isWithin(TESTABLE) && right.types().isWithin(TESTABLE)) {
      // ink works out both sides, but a condition stops at the first that decides.
      Operand second = right.mayFail() ? state.settle(right, span) : right;
      List<Condition> both = List.of(left.test(span), second.test(span));
      return Operand.of(builtin == Builtin.AND ? Condition.all(both) : Condition.any(both))
          .from(false, left, second);
    }
    if (!left.isIntegral() || !right.isIntegral()) {
      return apply(builtin, left, right);
    }
    Condition.Relation relation = RELATIONS.get(builtin);
    if (relation != null) {
      return Operand.of(compare(left, relation, right, span)).from(false, left, right);
    }
    Value.Operator operator = ARITHMETIC.get(builtin);
    return operator == null ? apply(builtin, left, right) : chain(left, operator, right, span);
  }

  private static Condition compare(
      Operand left, Condition.Relation relation, Operand right, Span span) {
    Condition truth = right.truth();
    boolean equal = relation == Condition.Relation.EQUAL;
    if (left.types().equals(TypeSet.BOOLEAN)
        && (equal || relation == Condition.Relation.UNEQUAL)
        && truth != null
        && (truth.isAlways() || truth.isNever())) {
      return truth.isAlways() == equal ? left.test(span) : Condition.not(left.test(span));
    }
    return new Condition.Compare(left.number(span), relation, right.number(span), span);
  }

  private static Operand chain(Operand left, Value.Operator operator, Operand right, Span span) {
    Value first = left.number(span);
    List<Value.Operation> operations = new ArrayList<>();
    if (first instanceof Value.Chain earlier) {
      first = earlier.first();
      operations.addAll(earlier.operations());
    }
    operations.add(new Value.Operation(operator, right.number(span)));
    boolean safe = right.value() instanceof Value.Constant divisor && divisor.number() > 0;
    return Operand.of(new Value.Chain(first, operations), TypeSet.INT)
        .from(operator.canFail() && !safe, left, right);
  }

  Operand not(Operand operand, Span span) {
    Condition opposite = Condition.not(operand.test(span));
    if (operand.types().isWithin(TypeSet.NUMERIC)) {
      return Operand.of(opposite).from(false, operand);
    }
    if (operand.types().equals(TypeSet.LIST)) {
      Value number = Operand.of(opposite).number(span);
      return new Operand(number, TypeSet.INT, opposite, false, 0).from(false, operand);
    }
    return apply(Builtin.NOT, operand);
  }

  Operand negate(Operand operand, Span span) {
    return operand.isIntegral()
        ? chain(Operand.of(0), Value.Operator.WRAPPING_SUBTRACT, operand, span)
        : apply(Builtin.NEGATE, operand);
  }

  static Operand apply(Builtin builtin, Operand... operands) {
    List<Value> values = new ArrayList<>();
    TypeSet all = TypeSet.NONE;
    for (Operand operand : operands) {
      values.add(operand.value());
      all = all.or(operand.types());
    }
    TypeSet types =
        operands.length == 0
            ? TypeRules.result(builtin, all, all)
            : TypeRules.result(builtin, operands[0].types(), operands[operands.length - 1].types());
    return Operand.of(new Value.Apply(builtin, values), types)
        .from(!isSafe(builtin, all), operands);
  }

  private static boolean isSafe(Builtin builtin, TypeSet operands) {
    if (operands.equals(TypeSet.LIST)) {
      return ON_LISTS.contains(builtin) || RELATIONS.containsKey(builtin);
    }
    if (builtin == Builtin.EQUAL || builtin == Builtin.UNEQUAL) {
      return operands.isWithin(TypeSet.NUMERIC.or(TypeSet.STRING));
    }
    return builtin == Builtin.CHOICE_COUNT
        || (RELATIONS.containsKey(builtin) && operands.isWithin(TypeSet.NUMERIC));
  }
}
