package dev.storykiln.compiler.check.domain;

import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Value;

/** The IR's operators on intervals. The caller rules out a divisor that is exactly 0. */
public final class IntervalArithmetic {
  /**
   * A counter takes over ten thousand steps of this size to wrap round, which counts as endless.
   */
  private static final long LARGEST_STEP = 100_000;

  private static final long LARGEST_MODULUS = 1 << 20;
  private static final Range INTS = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);

  /** The value covers the cases that do not overflow. */
  public record Result(Interval value, boolean mayOverflow) {}

  private IntervalArithmetic() {}

  public static Result apply(Interval left, Value.Operator operator, Interval right) {
    return switch (operator) {
      case ADD -> sum(left, right, false);
      case SUBTRACT -> sum(left, right, true);
      case MULTIPLY -> product(left, right);
      case DIVIDE -> quotient(left, right);
      case REMAINDER -> new Result(remainder(left, right), false);
      case WRAPPING_ADD -> wrapped(sum(left, right, false));
      case WRAPPING_SUBTRACT -> wrapped(sum(left, right, true));
      case WRAPPING_MULTIPLY -> wrapped(product(left, right));
      case WRAPPING_DIVIDE -> wrapped(quotient(left, right));
    };
  }

  private static Result wrapped(Result wide) {
    Interval value = wide.value();
    if (value.isExact()) {
      long low = (int) value.low();
      return new Result(Interval.of(low), false);
    }
    boolean fits = value.low() >= INTS.min() && value.high() <= INTS.max();
    return new Result(
        fits || value.drifts()
            ? value.within(INTS.min(), INTS.max())
            : Interval.between(INTS.min(), INTS.max(), value.blame()),
        false);
  }

  private static Result sum(Interval left, Interval right, boolean subtracts) {
    long modulus = left.isExact() ? right.modulus() : right.isExact() ? left.modulus() : 1;
    long remainder = residue(left, modulus) + (subtracts ? -1 : 1) * residue(right, modulus);
    boolean drifts = (left.drifts() && isStep(right)) || (right.drifts() && isStep(left));
    Result ends = corners(left, subtracts ? Value.Operator.SUBTRACT : Value.Operator.ADD, right);
    return refine(ends, modulus, remainder, drifts);
  }

  private static boolean isStep(Interval step) {
    return step.low() >= -LARGEST_STEP && step.high() <= LARGEST_STEP;
  }

  private static long residue(Interval value, long modulus) {
    return Math.floorMod(value.isExact() ? value.low() : value.remainder(), modulus);
  }

  private static Result product(Interval left, Interval right) {
    Result ends = corners(left, Value.Operator.MULTIPLY, right);
    Interval factor = left.isExact() ? left : right;
    Interval other = left.isExact() ? right : left;
    return factor.isExact()
        ? refine(
            ends,
            other.modulus(),
            other.remainder() * residue(factor, other.modulus()),
            other.drifts() && factor.low() == -1)
        : ends;
  }

  private static Result quotient(Interval left, Interval right) {
    if (right.low() <= 0 && right.high() >= 0) {
      Result negated = sum(Interval.NO, left, true);
      Interval all = left.join(negated.value());
      return new Result(
          Interval.between(all.low(), all.high(), all.blame().and(right.blame())),
          negated.mayOverflow() && right.low() < 0);
    }
    Result ends = corners(left, Value.Operator.DIVIDE, right);
    boolean periodic =
        right.isExact() && right.low() > 0 && left.low() >= 0 && left.modulus() % right.low() == 0;
    return periodic
        ? refine(ends, left.modulus() / right.low(), left.remainder() / right.low(), left.drifts())
        : refine(ends, 1, 0, left.drifts());
  }

  private static Interval remainder(Interval left, Interval right) {
    if (right.isExact() && left.isExact()) {
      return Interval.of(left.low() % right.low());
    }
    if (right.isExact()
        && left.modulus() % right.low() == 0
        && (left.low() >= 0 || left.high() <= 0)) {
      return Interval.of((left.remainder() - (left.low() >= 0 ? 0 : left.modulus())) % right.low());
    }
    long most =
        Math.max(right.high() > 0 ? right.high() - 1 : 0, right.low() < 0 ? ~right.low() : 0);
    return Interval.between(
        Math.max(-most, Math.min(0, left.low())),
        Math.min(most, Math.max(0, left.high())),
        left.blame().and(right.blame()));
  }

  private static Result refine(Result ends, long modulus, long remainder, boolean drifts) {
    Interval value = ends.value();
    if (value.isExact() || modulus > LARGEST_MODULUS) {
      return ends;
    }
    return new Result(
        new Interval(
            value.low(),
            value.high(),
            modulus,
            Math.floorMod(remainder, modulus),
            drifts,
            value.blame()),
        ends.mayOverflow());
  }

  /** For an operation that has its extremes where its operands have theirs. */
  private static Result corners(Interval left, Value.Operator operator, Interval right) {
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    boolean overflows = false;
    for (int corner = left.isExact() && right.isExact() ? 3 : 0; corner < 4; corner++) {
      long first = corner < 2 ? left.low() : left.high();
      long second = corner % 2 == 0 ? right.low() : right.high();
      long end = wrapping(first, operator, second);
      if (overflows(first, operator, second, end)) {
        boolean scales = operator == Value.Operator.MULTIPLY || operator == Value.Operator.DIVIDE;
        end = (scales ? first ^ second : first) < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
        overflows = true;
      }
      low = Math.min(low, end);
      high = Math.max(high, end);
    }
    return new Result(Interval.between(low, high, left.blame().and(right.blame())), overflows);
  }

  private static long wrapping(long first, Value.Operator operator, long second) {
    return switch (operator) {
      case ADD, WRAPPING_ADD -> first + second;
      case SUBTRACT, WRAPPING_SUBTRACT -> first - second;
      case MULTIPLY, WRAPPING_MULTIPLY -> first * second;
      case DIVIDE, WRAPPING_DIVIDE -> first / second;
      case REMAINDER -> first % second;
    };
  }

  /** An open counter overflows at each step, so the exceptions of {@link Math} would be costly. */
  private static boolean overflows(long first, Value.Operator operator, long second, long result) {
    return switch (operator) {
      case ADD, WRAPPING_ADD -> ((first ^ result) & (second ^ result)) < 0;
      case SUBTRACT, WRAPPING_SUBTRACT -> ((first ^ second) & (first ^ result)) < 0;
      case MULTIPLY, WRAPPING_MULTIPLY ->
          Math.multiplyHigh(first, second) != result >> (Long.SIZE - 1);
      case DIVIDE, WRAPPING_DIVIDE -> first == Long.MIN_VALUE && second == -1;
      case REMAINDER -> false;
    };
  }
}
