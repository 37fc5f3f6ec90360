package dev.storykiln.compiler.check.domain;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.runtime.spi.Word;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The integers from {@code low} to {@code high} that leave a remainder. It also serves as a truth:
 * 1, 0, or either.
 *
 * @param modulus 1 if nothing is known of remainders
 * @param drifts whether it is a counter that has run past all that is tracked, so that only endless
 *     repetition could take it to its far end
 */
public record Interval(
    long low, long high, long modulus, long remainder, boolean drifts, Blame blame)
    implements AbstractValue {
  private static final Interval[] SMALL =
      LongStream.range(0, 1024)
          .mapToObj(number -> new Interval(number, number, 1, 0, false, Blame.NONE))
          .toArray(Interval[]::new);

  public static final Interval NO = of(0);
  public static final Interval YES = of(1);
  public static final List<Interval> EITHER_WAY = List.of(YES, NO);

  public static Interval of(long number) {
    return number >= 0 && number < SMALL.length
        ? SMALL[(int) number]
        : new Interval(number, number, 1, 0, false, Blame.NONE);
  }

  public static Interval of(boolean truth) {
    return truth ? YES : NO;
  }

  public static Interval between(long low, long high, Blame blame) {
    return low == high ? of(low) : new Interval(low, high, 1, 0, false, blame);
  }

  public static Interval maybe(Blame blame) {
    return between(0, 1, blame);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Interval same
        && low == same.low
        && high == same.high
        && modulus == same.modulus
        && remainder == same.remainder
        && drifts == same.drifts;
  }

  @Override
  public int hashCode() {
    return (int) (low * 8191 + high * 31 + remainder);
  }

  @Override
  public int kinds() {
    return 1 << Word.INT;
  }

  @Override
  public boolean isExact() {
    return low == high;
  }

  @Override
  public Interval number() {
    return this;
  }

  @Override
  public Interval blamedOn(Blame causes) {
    return isExact() ? this : new Interval(low, high, modulus, remainder, drifts, causes);
  }

  public boolean isYes() {
    return low == 1;
  }

  public boolean isNo() {
    return high == 0;
  }

  public Interval not() {
    return isExact() ? of(low == 0) : this;
  }

  public Interval and(Interval other) {
    if (isNo() || other.isYes()) {
      return this;
    }
    return isYes() || other.isNo() ? other : maybe(blame.and(other.blame));
  }

  public Interval or(Interval other) {
    return not().and(other.not()).not();
  }

  public boolean contains(long number) {
    return low <= number && number <= high && Math.floorMod(number, modulus) == remainder;
  }

  public Interval join(Interval other) {
    return between(Math.min(low, other.low), Math.max(high, other.high), blame.and(other.blame));
  }

  /** The part within some bounds, which must overlap it. */
  public Interval within(long min, long max) {
    long from = Math.max(low, min);
    long to = Math.min(high, max);
    return from == to ? of(from) : new Interval(from, to, modulus, remainder, drifts, blame);
  }

  /** With each number outside the bounds moved to the nearer one. */
  public Interval clamp(Range bounds) {
    if (low >= bounds.min() && high <= bounds.max()) {
      return this;
    }
    return between(bounds.clamp(low), bounds.clamp(high), blame);
  }

  public Interval compare(Condition.Relation relation, Interval other) {
    return switch (relation) {
      case EQUAL -> isAtMost(other).and(other.isAtMost(this));
      case UNEQUAL -> compare(Condition.Relation.EQUAL, other).not();
      case AT_MOST -> isAtMost(other);
      case AT_LEAST -> other.isAtMost(this);
      case LESS -> other.isAtMost(this).not();
      case GREATER -> isAtMost(other).not();
    };
  }

  private Interval isAtMost(Interval other) {
    return high <= other.low || low > other.high
        ? of(high <= other.low)
        : maybe(blame.and(other.blame));
  }

  /** The part for which a comparison with a number may come out as wanted. It must be in doubt. */
  public Interval assuming(Condition.Relation relation, long number, boolean wanted) {
    boolean below = low < number && relation.holds(0, 1) == wanted;
    boolean at = relation.holds(0, 0) == wanted;
    boolean above = high > number && relation.holds(1, 0) == wanted;
    return within(below ? low : at ? number : number + 1, above ? high : at ? number : number - 1);
  }
}
