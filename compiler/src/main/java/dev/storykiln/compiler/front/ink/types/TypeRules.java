package dev.storykiln.compiler.front.ink.types;

import dev.storykiln.compiler.front.ink.syntax.InfixOperator;
import dev.storykiln.compiler.ir.Builtin;

/** The types that operations may give. More types of operand never give fewer of result. */
public final class TypeRules {
  private TypeRules() {}

  /** {@code !?} is the opposite of what this gives. */
  public static Builtin builtin(InfixOperator operator) {
    return switch (operator) {
      case AND -> Builtin.AND;
      case OR -> Builtin.OR;
      case EQUAL -> Builtin.EQUAL;
      case UNEQUAL -> Builtin.UNEQUAL;
      case AT_MOST -> Builtin.AT_MOST;
      case AT_LEAST -> Builtin.AT_LEAST;
      case LESS -> Builtin.LESS;
      case GREATER -> Builtin.GREATER;
      case HAS, LACKS -> Builtin.HAS;
      case INTERSECT -> Builtin.INTERSECT;
      case ADD -> Builtin.ADD;
      case SUBTRACT -> Builtin.SUBTRACT;
      case MULTIPLY -> Builtin.MULTIPLY;
      case DIVIDE -> Builtin.DIVIDE;
      case REMAINDER -> Builtin.REMAINDER;
    };
  }

  /** Takes the types of the first and the last operand, which may be the same one. */
  public static TypeSet result(Builtin builtin, TypeSet first, TypeSet last) {
    TypeSet either = first.or(last);
    return switch (builtin) {
      case ADD ->
          number(first, last).or(only(TypeSet.STRING, either)).or(only(TypeSet.LIST, either));
      case SUBTRACT -> number(first, last).or(only(TypeSet.LIST, either));
      case MULTIPLY, DIVIDE, REMAINDER, NEGATE, MIN, MAX, FLOOR, CEILING -> number(first, last);
      case EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, AND, OR, HAS, IS_BOUND ->
          TypeSet.BOOLEAN;
      case NOT ->
          (either.meets(TypeSet.NUMERIC) ? TypeSet.BOOLEAN : TypeSet.NONE)
              .or(either.meets(TypeSet.LIST) ? TypeSet.INT : TypeSet.NONE);
      case POWER, TO_FLOAT -> TypeSet.FLOAT;
      case TO_INT, REQUIRE_INT, LIST_COUNT, LIST_VALUE, VISITS, LAST_TURN, CHOICE_COUNT ->
          TypeSet.INT;
      case INTERSECT,
          LIST_ALL,
          LIST_INVERT,
          LIST_MIN,
          LIST_MAX,
          LIST_RANGE,
          LIST_RANDOM,
          LIST_ITEM ->
          TypeSet.LIST;
      case KEEP_ORIGINS -> last;
      case LOAD -> TypeSet.ANY_RESULT;
      case SEED_DICE -> TypeSet.NOTHING;
      case END_STRING -> TypeSet.STRING;
    };
  }

  private static TypeSet only(TypeSet wanted, TypeSet types) {
    return new TypeSet(wanted.bits() & types.bits());
  }

  private static TypeSet number(TypeSet left, TypeSet right) {
    boolean whole = left.meets(TypeSet.INTEGRAL) && right.meets(TypeSet.INTEGRAL);
    return only(TypeSet.FLOAT, left.or(right)).or(whole ? TypeSet.INT : TypeSet.NONE);
  }
}
