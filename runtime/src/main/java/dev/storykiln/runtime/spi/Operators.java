package dev.storykiln.runtime.spi;

/**
 * The operations on values whose types are known only as the story runs. Each takes its operands,
 * then the step.
 */
public final class Operators {
  private static final String[] KINDS = {
    "an integer",
    "a boolean",
    "a float",
    "a string",
    "a list",
    "a divert target",
    "a reference",
    "the result of a function that returns nothing"
  };

  private Operators() {}

  static String describe(long value) {
    return KINDS[Word.kind(value)];
  }

  static Fault misuse(String operator, long value) {
    return new Fault("cannot use " + operator + " on " + describe(value));
  }

  private static Fault misuse(String operator, long left, long right) {
    return new Fault(
        "cannot use " + operator + " on " + describe(left) + " and " + describe(right));
  }

  /** The kind that two operands are brought to, or {@link Word#NOTHING} if there is none. */
  private static int common(long left, long right) {
    int low = Math.min(Word.kind(left), Word.kind(right));
    int high = Math.max(Word.kind(left), Word.kind(right));
    if (high <= Word.BOOLEAN) {
      return Word.INT;
    }
    return high <= Word.STRING || low == high ? high : Word.NOTHING;
  }

  /** Whether two numbers are brought to floats, and not to integers. */
  private static boolean areFloats(String operator, long left, long right) {
    int kind = common(left, right);
    if (kind > Word.FLOAT) {
      throw misuse(operator, left, right);
    }
    return kind == Word.FLOAT;
  }

  private static boolean isFloat(String operator, long value) {
    if (Word.kind(value) > Word.FLOAT) {
      throw misuse(operator, value);
    }
    return Word.kind(value) == Word.FLOAT;
  }

  /** An integer or a boolean, as a number. */
  private static long integer(long value) {
    return (int) value;
  }

  private static boolean isShift(long left, long right) {
    return Word.kind(left) == Word.LIST && Word.isInt(right);
  }

  /** 1 or 0. */
  public static int truthy(long value, Step step) {
    switch (Word.kind(value)) {
      case Word.INT:
      case Word.BOOLEAN:
        return (int) value != 0 ? 1 : 0;
      case Word.FLOAT:
        return Word.toFloat(value) != 0 ? 1 : 0;
      case Word.STRING:
        return step.memory.strings().written(value).isEmpty() ? 0 : 1;
      case Word.LIST:
        return step.memory.sets().isEmpty(value) ? 0 : 1;
      case Word.NOTHING:
        return 0;
      default:
        throw new Fault("cannot test " + describe(value));
    }
  }

  public static long add(long left, long right, Step step) {
    int kind = common(left, right);
    if (kind == Word.STRING) {
      return step.built(step.memory.strings().join(left, right));
    } else if (kind == Word.LIST) {
      return step.memory.sets().union(left, right);
    } else if (isShift(left, right)) {
      return step.memory.sets().shift(left, (int) right);
    }
    return areFloats("+", left, right)
        ? Word.of(Word.toFloat(left) + Word.toFloat(right))
        : (int) (left + right);
  }

  public static long subtract(long left, long right, Step step) {
    if (common(left, right) == Word.LIST) {
      return step.memory.sets().difference(left, right);
    } else if (isShift(left, right)) {
      return step.memory.sets().shift(left, -(int) right);
    }
    return areFloats("-", left, right)
        ? Word.of(Word.toFloat(left) - Word.toFloat(right))
        : (int) (left - right);
  }

  public static long multiply(long left, long right, Step step) {
    return areFloats("*", left, right)
        ? Word.of(Word.toFloat(left) * Word.toFloat(right))
        : (int) (left * right);
  }

  public static long divide(long left, long right, Step step) {
    return areFloats("/", left, right)
        ? Word.of(Word.toFloat(left) / Word.toFloat(right))
        : (int) Arithmetic.divide(integer(left), integer(right));
  }

  public static long remainder(long left, long right, Step step) {
    return areFloats("%", left, right)
        ? Word.of(Word.toFloat(left) % Word.toFloat(right))
        : Arithmetic.remainder(integer(left), integer(right));
  }

  public static long negate(long value, Step step) {
    return isFloat("-", value) ? Word.of(-Word.toFloat(value)) : -(int) value;
  }

  public static long equal(long left, long right, Step step) {
    return Word.of(areEqual("==", left, right, step));
  }

  public static long unequal(long left, long right, Step step) {
    return Word.of(!areEqual("!=", left, right, step));
  }

  private static boolean areEqual(String operator, long left, long right, Step step) {
    if (Sets.isSingle(left) && Sets.isSingle(right)) {
      return left == right;
    }
    switch (common(left, right)) {
      case Word.INT:
      case Word.TARGET:
        return (int) left == (int) right;
      case Word.FLOAT:
        return Word.toFloat(left) == Word.toFloat(right);
      case Word.STRING:
        StringValues strings = step.memory.strings();
        return left == right || strings.written(left).equals(strings.written(right));
      case Word.LIST:
        return step.memory.sets().areEqual(left, right);
      default:
        throw misuse(operator, left, right);
    }
  }

  public static long less(long left, long right, Step step) {
    return Word.of(isBelow("<", left, right, step));
  }

  public static long greater(long left, long right, Step step) {
    return Word.of(isBelow(">", right, left, step));
  }

  private static boolean isBelow(String operator, long low, long high, Step step) {
    if (common(low, high) == Word.LIST) {
      return step.memory.sets().isBelow(low, high);
    }
    return areFloats(operator, low, high)
        ? Word.toFloat(low) < Word.toFloat(high)
        : (int) low < (int) high;
  }

  public static long atMost(long left, long right, Step step) {
    return Word.of(isAtMost("<=", left, right, step));
  }

  public static long atLeast(long left, long right, Step step) {
    return Word.of(isAtMost(">=", right, left, step));
  }

  private static boolean isAtMost(String operator, long low, long high, Step step) {
    if (common(low, high) == Word.LIST) {
      return step.memory.sets().isAtMost(low, high);
    }
    return areFloats(operator, low, high)
        ? Word.toFloat(low) <= Word.toFloat(high)
        : (int) low <= (int) high;
  }

  public static long not(long value, Step step) {
    if (Word.kind(value) == Word.LIST) {
      return 1L - truthy(value, step);
    }
    return Word.of(isFloat("not", value) ? Word.toFloat(value) == 0 : (int) value == 0);
  }

  public static long and(long left, long right, Step step) {
    checkLogic("&&", left, right);
    return Word.of((truthy(left, step) & truthy(right, step)) != 0);
  }

  public static long or(long left, long right, Step step) {
    checkLogic("||", left, right);
    return Word.of((truthy(left, step) | truthy(right, step)) != 0);
  }

  /** A string counts as a truth only beside a list. */
  private static void checkLogic(String operator, long left, long right) {
    if (common(left, right) == Word.STRING) {
      throw misuse(operator, left, right);
    }
  }

  public static long min(long left, long right, Step step) {
    return areFloats("MIN", left, right)
        ? Word.of(Math.min(Word.toFloat(left), Word.toFloat(right)))
        : Math.min((int) left, (int) right);
  }

  public static long max(long left, long right, Step step) {
    return areFloats("MAX", left, right)
        ? Word.of(Math.max(Word.toFloat(left), Word.toFloat(right)))
        : Math.max((int) left, (int) right);
  }

  public static long power(long base, long exponent, Step step) {
    return Word.of(
        (float)
            (areFloats("POW", base, exponent)
                ? StrictMath.pow(Word.toFloat(base), Word.toFloat(exponent))
                : StrictMath.pow((int) base, (int) exponent)));
  }

  public static long floor(long value, Step step) {
    return isFloat("FLOOR", value) ? Word.of((float) Math.floor(Word.toFloat(value))) : (int) value;
  }

  public static long ceiling(long value, Step step) {
    return isFloat("CEILING", value)
        ? Word.of((float) Math.ceil(Word.toFloat(value)))
        : (int) value;
  }

  public static long toInt(long value, Step step) {
    return isFloat("INT", value) ? (int) Word.toFloat(value) : (int) value;
  }

  public static long toFloat(long value, Step step) {
    return isFloat("FLOAT", value) ? value : Word.of((float) (int) value);
  }

  public static long requireInt(long value, Step step) {
    if (!Word.isInt(value)) {
      throw new Fault("expected an integer, but found " + describe(value));
    }
    return value;
  }

  public static long has(long whole, long part, Step step) {
    int kind = common(whole, part);
    if (kind == Word.LIST) {
      return Word.of(step.memory.sets().contains(whole, part));
    } else if (kind == Word.STRING) {
      StringValues strings = step.memory.strings();
      return Word.of(strings.written(whole).contains(strings.written(part)));
    }
    throw misuse("?", whole, part);
  }

  public static long intersect(long left, long right, Step step) {
    if (common(left, right) != Word.LIST) {
      throw misuse("^", left, right);
    }
    return step.memory.sets().intersection(left, right);
  }
}
