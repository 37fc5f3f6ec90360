package dev.storykiln.compiler.ir;

import java.util.EnumSet;
import java.util.Set;

/**
 * The operations on values of any type but {@link ValueType#LONG}. Operands are first brought to
 * one type, in the order boolean, integer, float, string; an operand that does not fit is a story
 * error. Comparisons give a {@link ValueType#BOOLEAN}.
 */
public enum Builtin {
  /** Also joins strings, unites lists, and moves a list's items up by a number. */
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  NEGATE,
  EQUAL,
  UNEQUAL,
  LESS,
  AT_MOST,
  GREATER,
  AT_LEAST,
  /** Gives an integer for a list. */
  NOT,
  AND,
  OR,
  MIN,
  MAX,
  POWER,
  FLOOR,
  CEILING,
  TO_INT,
  TO_FLOAT,
  /** Its operand, which is an error unless it is an integer. */
  REQUIRE_INT,
  /** For strings and lists. */
  HAS,
  INTERSECT,
  LIST_ALL,
  LIST_INVERT,
  LIST_MIN,
  LIST_MAX,
  LIST_COUNT,
  LIST_VALUE,
  /** Takes a list and two bounds, each an integer or a list. */
  LIST_RANGE,
  /** Rolls the dice for an item's position, unless the list is empty. */
  LIST_RANDOM,
  /** Takes a list and an integer, and gives the item of the list's origin with that value. */
  LIST_ITEM,
  /**
   * Takes an old value and a new one, and gives the new; as an empty list, with the old origins.
   */
  KEEP_ORIGINS,
  /** What a {@link Value.Address} refers to. */
  LOAD,
  /** The value of a target's {@link EntryPoint#visits}. */
  VISITS,
  /** The value of a target's {@link EntryPoint#lastTurn}. */
  LAST_TURN,
  /** The number of choices offered so far, fallbacks included. */
  CHOICE_COUNT,
  /** Whether the game has bound the {@link ExternalFunction} with an index. */
  IS_BOUND,
  /** Starts the dice from an integer, and gives nothing. */
  SEED_DICE,
  /** Takes what was printed since {@link Statement.Control#BEGIN_STRING}, as a string. */
  END_STRING;

  private static final Set<Builtin> BOOLEAN_RESULTS =
      EnumSet.of(EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, AND, OR, HAS, IS_BOUND);

  private static final Set<Builtin> OPERATORS =
      EnumSet.of(
          ADD,
          SUBTRACT,
          MULTIPLY,
          DIVIDE,
          REMAINDER,
          NEGATE,
          EQUAL,
          UNEQUAL,
          LESS,
          AT_MOST,
          GREATER,
          AT_LEAST,
          NOT,
          AND,
          OR,
          MIN,
          MAX,
          POWER,
          FLOOR,
          CEILING,
          TO_INT,
          TO_FLOAT,
          REQUIRE_INT,
          HAS,
          INTERSECT);

  public boolean givesBoolean() {
    return BOOLEAN_RESULTS.contains(this);
  }

  /** Whether the runtime has it in {@code Operators}, and not in {@code Builtins}. */
  public boolean isOperator() {
    return OPERATORS.contains(this);
  }
}
