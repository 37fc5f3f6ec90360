package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Cuts a variable's integers into finitely many cells: each one up to a threshold, and beyond it,
 * on each side, one for each remainder. So money without a cap is finite.
 */
record Partition(long threshold, long period, Range all, Blame blame) {
  private static final int MOST_CELLS_OF_COUNTER = 2048;
  private static final int MOST_CELLS = 64;

  /** An integer of 32 bits that is beyond this may soon wrap round. */
  private static final long FAR = 1 << 30;

  static Partition of(VariableSymbol variable, Precision precision) {
    Range all =
        variable.types().contains(ValueType.LONG)
            ? variable.bounds()
            : new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
    return new Partition(
        precision.threshold(variable),
        precision.period(variable),
        all,
        Blame.of(precision.model.code.causes.of(variable)));
  }

  /** The cell that a number is in. */
  Interval cell(long number) {
    if (number >= -threshold && number <= threshold) {
      return Interval.of(number);
    }
    return isNearWrapping(Interval.of(number))
        ? Interval.between(all.min(), all.max(), blame)
        : tail(number > 0, Math.floorMod(number, period));
  }

  boolean isNearWrapping(Interval value) {
    return all.max() == Integer.MAX_VALUE
        && !value.drifts()
        && (value.low() < -FAR || value.high() > FAR);
  }

  private Interval tail(boolean positive, long remainder) {
    return new Interval(
            positive ? threshold + 1 : Long.MIN_VALUE,
            positive ? Long.MAX_VALUE : -threshold - 1,
            period,
            remainder,
            true,
            blame)
        .within(all.min(), all.max());
  }

  /** The cells that a value may be in, or one interval for everything if they are too many. */
  List<Interval> cells(Interval value) {
    if (value.isExact()) {
      return List.of(cell(value.low()));
    }
    List<Interval> cells =
        isNearWrapping(value)
            ? List.of()
            : cells(value, value.drifts() ? MOST_CELLS_OF_COUNTER : MOST_CELLS);
    return cells.isEmpty() ? List.of(Interval.between(all.min(), all.max(), value.blame())) : cells;
  }

  /** None if there are more than so many. */
  List<Interval> cells(Interval value, int most) {
    long from = Math.max(value.low(), -threshold);
    long to = Math.min(value.high(), threshold);
    if ((double) to - (double) from > most) {
      return List.of();
    }
    List<Interval> cells = new ArrayList<>();
    LongStream.rangeClosed(from, to)
        .filter(value::contains)
        .forEach(number -> cells.add(Interval.of(number)));
    boolean phased = value.modulus() % period == 0;
    for (boolean positive : List.of(true, false)) {
      if (positive ? value.high() > threshold : value.low() < -threshold) {
        (phased ? LongStream.of(value.remainder() % period) : LongStream.range(0, period))
            .forEach(remainder -> cells.add(tail(positive, remainder)));
      }
    }
    return cells.size() > 2 * most ? List.of() : cells;
  }

  /** One interval that holds all the cells of a value. */
  Interval widen(Interval value) {
    if (value.isExact()) {
      return cell(value.low());
    }
    boolean rises = value.high() > threshold;
    boolean falls = value.low() < -threshold;
    if (!rises && !falls) {
      return value;
    }
    if (isNearWrapping(value)) {
      return Interval.between(all.min(), all.max(), value.blame().and(blame));
    }
    boolean phased = value.modulus() % period == 0;
    return new Interval(
        falls ? all.min() : Math.min(value.low(), threshold + 1),
        rises ? all.max() : Math.max(value.high(), -threshold - 1),
        phased ? period : 1,
        phased ? value.remainder() % period : 0,
        true,
        value.blame().and(blame));
  }
}
