package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.runtime.spi.Builtins;
import dev.storykiln.runtime.spi.Operators;
import dev.storykiln.runtime.spi.Step;
import java.util.List;
import java.util.function.ToLongFunction;

/** Binds each built-in operation to the runtime's method for it. */
final class BuiltinCalls {
  private interface Unary {
    long apply(long operand, Step step);
  }

  private interface Binary {
    long apply(long left, long right, Step step);
  }

  private final List<ToLongFunction<Step>> operands;

  private BuiltinCalls(List<ToLongFunction<Step>> operands) {
    this.operands = operands;
  }

  static ToLongFunction<Step> of(Builtin builtin, List<ToLongFunction<Step>> operands) {
    return new BuiltinCalls(operands).bind(builtin);
  }

  private ToLongFunction<Step> bind(Builtin builtin) {
    return switch (builtin) {
      case ADD -> binary(Operators::add);
      case SUBTRACT -> binary(Operators::subtract);
      case MULTIPLY -> binary(Operators::multiply);
      case DIVIDE -> binary(Operators::divide);
      case REMAINDER -> binary(Operators::remainder);
      case NEGATE -> unary(Operators::negate);
      case EQUAL -> binary(Operators::equal);
      case UNEQUAL -> binary(Operators::unequal);
      case LESS -> binary(Operators::less);
      case AT_MOST -> binary(Operators::atMost);
      case GREATER -> binary(Operators::greater);
      case AT_LEAST -> binary(Operators::atLeast);
      case NOT -> unary(Operators::not);
      case AND -> binary(Operators::and);
      case OR -> binary(Operators::or);
      case MIN -> binary(Operators::min);
      case MAX -> binary(Operators::max);
      case POWER -> binary(Operators::power);
      case FLOOR -> unary(Operators::floor);
      case CEILING -> unary(Operators::ceiling);
      case TO_INT -> unary(Operators::toInt);
      case TO_FLOAT -> unary(Operators::toFloat);
      case REQUIRE_INT -> unary(Operators::requireInt);
      case HAS -> binary(Operators::has);
      case INTERSECT -> binary(Operators::intersect);
      case LIST_ALL -> unary(Builtins::listAll);
      case LIST_INVERT -> unary(Builtins::listInvert);
      case LIST_MIN -> unary(Builtins::listMin);
      case LIST_MAX -> unary(Builtins::listMax);
      case LIST_COUNT -> unary(Builtins::listCount);
      case LIST_VALUE -> unary(Builtins::listValue);
      case LIST_RANGE ->
          binary(
              (list, low, step) ->
                  Builtins.listRange(list, low, operands.get(2).applyAsLong(step), step));
      case LIST_RANDOM -> unary(Builtins::listRandom);
      case LIST_ITEM -> binary(Builtins::listItem);
      case KEEP_ORIGINS -> binary(Builtins::keepOrigins);
      case LOAD -> unary(Builtins::load);
      case VISITS -> unary(Builtins::visits);
      case LAST_TURN -> unary(Builtins::lastTurn);
      case CHOICE_COUNT -> Builtins::choiceCount;
      case IS_BOUND -> unary(Builtins::isBound);
      case SEED_DICE -> unary(Builtins::seedDice);
      case END_STRING -> Builtins::endString;
    };
  }

  private ToLongFunction<Step> unary(Unary method) {
    ToLongFunction<Step> operand = operands.get(0);
    return step -> method.apply(operand.applyAsLong(step), step);
  }

  private ToLongFunction<Step> binary(Binary method) {
    ToLongFunction<Step> left = operands.get(0);
    ToLongFunction<Step> right = operands.get(1);
    return step -> method.apply(left.applyAsLong(step), right.applyAsLong(step), step);
  }
}
