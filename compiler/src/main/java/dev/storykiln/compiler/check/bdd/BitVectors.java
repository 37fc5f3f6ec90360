package dev.storykiln.compiler.check.bdd;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Value;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Exact arithmetic on integers that depend on the state. An integer is its two's complement bits,
 * lowest first, each the set of states in which it is 1. Results grow as wide as they need to.
 */
public final class BitVectors {
  private final Diagrams sets;

  public BitVectors(Diagrams sets) {
    this.sets = sets;
  }

  /** The number of bits that a number takes, its sign included. */
  public static int width(long number) {
    return Long.SIZE + 1 - Long.numberOfLeadingZeros(number < 0 ? ~number : number);
  }

  public static int[] constant(long number) {
    int[] bits = new int[width(number)];
    Arrays.setAll(bits, i -> (number >> i & 1) == 1 ? TRUE : FALSE);
    return bits;
  }

  /** The integer that some levels hold. */
  public int[] stored(int[] levels) {
    int[] bits = new int[levels.length];
    Arrays.setAll(bits, i -> sets.literal(levels[i], true));
    return bits;
  }

  /** The number that some levels hold in one state. */
  public static long read(int[] levels, BitSet state) {
    long number = state.get(levels[levels.length - 1]) ? -1 : 0;
    for (int i = levels.length - 1; i >= 0; i--) {
      number = number << 1 | (state.get(levels[i]) ? 1 : 0);
    }
    return number;
  }

  public static int[] cut(int[] number, int width) {
    return number.length <= width ? number : Arrays.copyOf(number, width);
  }

  public int fits(int[] number, int width) {
    return equal(number, cut(number, width));
  }

  public int compare(int[] left, Condition.Relation relation, int[] right) {
    return switch (relation) {
      case EQUAL -> equal(left, right);
      case UNEQUAL -> sets.not(equal(left, right));
      case LESS -> less(left, right);
      case GREATER -> less(right, left);
      case AT_MOST -> sets.not(less(right, left));
      case AT_LEAST -> sets.not(less(left, right));
    };
  }

  public int equal(int[] left, int[] right) {
    int equal = TRUE;
    for (int i = 0; i < Math.max(left.length, right.length); i++) {
      equal = sets.and(equal, sets.same(bit(left, i), bit(right, i)));
    }
    return equal;
  }

  public int less(int[] first, int[] second) {
    int top = Math.max(first.length, second.length) - 1;
    int less = FALSE;
    for (int i = 0; i <= top; i++) {
      int same = sets.same(bit(first, i), bit(second, i));
      less = sets.ifThenElse(same, less, bit(i == top ? first : second, i));
    }
    return less;
  }

  public int within(int[] number, int[] low, int[] high) {
    return sets.not(sets.or(less(number, low), less(high, number)));
  }

  public int[] clamp(int[] number, Range range) {
    int[] low = constant(range.min());
    int[] high = constant(range.max());
    return ifThenElse(less(number, low), low, ifThenElse(less(high, number), high, number));
  }

  public int[] ifThenElse(int test, int[] then, int[] otherwise) {
    int[] bits = new int[Math.max(then.length, otherwise.length)];
    Arrays.setAll(bits, i -> sets.ifThenElse(test, bit(then, i), bit(otherwise, i)));
    return trim(bits);
  }

  public int[] orZero(int test, int[] number) {
    return ifThenElse(test, number, constant(0));
  }

  /** Where the right side of a division is 0, the result means nothing. */
  public int[] apply(int[] left, Value.Operator operator, int[] right) {
    return switch (operator) {
      case WRAPPING_ADD, WRAPPING_SUBTRACT, WRAPPING_MULTIPLY, WRAPPING_DIVIDE ->
          throw new GaveUp("its integers wrap round");
      case ADD -> sum(left, right, false);
      case SUBTRACT -> sum(left, right, true);
      case MULTIPLY -> left.length < right.length ? product(right, left) : product(left, right);
      case DIVIDE, REMAINDER -> divide(left, right, operator == Value.Operator.REMAINDER);
    };
  }

  private int[] sum(int[] left, int[] right, boolean subtract) {
    int[] bits = new int[Math.max(left.length, right.length) + 1];
    int carry = subtract ? TRUE : FALSE;
    for (int i = 0; i < bits.length; i++) {
      int same = sets.same(bit(left, i), subtract ? sets.not(bit(right, i)) : bit(right, i));
      bits[i] = sets.same(same, carry);
      carry = sets.ifThenElse(same, bit(left, i), carry);
    }
    return trim(bits);
  }

  private int[] product(int[] wide, int[] narrow) {
    int[] total = orZero(sign(narrow), sum(constant(0), wide, true));
    for (int i = narrow.length - 2; i >= 0; i--) {
      total = sum(shiftIn(total, FALSE), orZero(narrow[i], wide), false);
    }
    return total;
  }

  /** Long division of the magnitudes, with Java's signs. */
  private int[] divide(int[] left, int[] right, boolean wantsRemainder) {
    int[] dividend = negateIf(sign(left), left);
    int[] divisor = negateIf(sign(right), right);
    int[] quotient = constant(0);
    int[] rest = constant(0);
    for (int i = dividend.length - 1; i >= 0; i--) {
      rest = shiftIn(rest, dividend[i]);
      int[] reduced = sum(rest, divisor, true);
      quotient = shiftIn(quotient, sets.not(sign(reduced)));
      rest = ifThenElse(sign(reduced), rest, reduced);
    }
    return wantsRemainder
        ? negateIf(sign(left), rest)
        : negateIf(sets.differ(sign(left), sign(right)), trim(quotient));
  }

  private int[] negateIf(int test, int[] number) {
    return ifThenElse(test, sum(constant(0), number, true), number);
  }

  private static int[] shiftIn(int[] number, int lowest) {
    int[] bits = new int[number.length + 1];
    bits[0] = lowest;
    System.arraycopy(number, 0, bits, 1, number.length);
    return bits;
  }

  private static int sign(int[] number) {
    return number[number.length - 1];
  }

  private static int bit(int[] number, int index) {
    return index < number.length ? number[index] : sign(number);
  }

  private static int[] trim(int[] number) {
    int width = number.length;
    while (width > 1 && number[width - 1] == number[width - 2]) {
      width--;
    }
    return cut(number, width);
  }
}
