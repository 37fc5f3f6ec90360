package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.EntryPointRow;

/** The functions on lists, targets and the step itself. Each takes its operands, then the step. */
public final class Builtins {
  private Builtins() {}

  private static Sets sets(String function, long list, Step step) {
    if (Word.kind(list) != Word.LIST) {
      throw Operators.misuse(function, list);
    }
    return step.memory.sets();
  }

  public static long listAll(long list, Step step) {
    return sets("LIST_ALL", list, step).all(list);
  }

  public static long listInvert(long list, Step step) {
    return sets("LIST_INVERT", list, step).inverse(list);
  }

  public static long listMin(long list, Step step) {
    return sets("LIST_MIN", list, step).least(list);
  }

  public static long listMax(long list, Step step) {
    return sets("LIST_MAX", list, step).greatest(list);
  }

  public static long listCount(long list, Step step) {
    return sets("LIST_COUNT", list, step).count(list);
  }

  public static long listValue(long list, Step step) {
    return sets("LIST_VALUE", list, step).greatestValue(list, 0);
  }

  public static long listRange(long list, long low, long high, Step step) {
    Sets sets = sets("LIST_RANGE", list, step);
    long from = Word.kind(low) == Word.LIST ? sets.leastValue(low, 0) : Word.isInt(low) ? low : 0;
    long to = Word.isInt(high) ? high : Integer.MAX_VALUE;
    return sets.range(list, from, Word.kind(high) == Word.LIST ? sets.greatestValue(high, to) : to);
  }

  public static long listRandom(long list, Step step) {
    Sets sets = sets("LIST_RANDOM", list, step);
    int count = sets.count(list);
    return sets.at(list, count == 0 ? 0 : (int) step.roll(1, count) - 1);
  }

  public static long listItem(long list, long value, Step step) {
    return sets("an item's number", list, step).withValue(list, Operators.requireInt(value, step));
  }

  public static long keepOrigins(long before, long after, Step step) {
    boolean lists = Word.kind(before) == Word.LIST && Word.kind(after) == Word.LIST;
    return lists ? step.memory.sets().keepOrigins(before, after) : after;
  }

  public static long load(long reference, Step step) {
    return step.load(reference);
  }

  public static long visits(long target, Step step) {
    return entryPoint("READ_COUNT", target, step).visits(step.words);
  }

  public static long lastTurn(long target, Step step) {
    return entryPoint("TURNS_SINCE", target, step).lastTurn(step.words);
  }

  private static EntryPointRow entryPoint(String function, long target, Step step) {
    if (Word.kind(target) != Word.TARGET) {
      throw Operators.misuse(function, target);
    }
    return step.memory.tables.entryPoint((int) target);
  }

  public static long choiceCount(Step step) {
    return step.screen.choiceCount + (long) step.screen.fallbackCount;
  }

  public static long isBound(long function, Step step) {
    return Word.of(step.memory.host.isBound((int) function));
  }

  public static long seedDice(long seed, Step step) {
    step.memory.dice.state = Operators.requireInt(seed, step);
    step.memory.dice.used = true;
    return Word.NONE;
  }

  public static long endString(Step step) {
    return step.built(step.screen.lines.endString(step.memory.strings()));
  }
}
