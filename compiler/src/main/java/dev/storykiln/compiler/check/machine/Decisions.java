package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Settles what one statement leaves to the dice or in doubt, or halts the run to ask. */
final class Decisions {
  private static final int MOST_FACES = 1024;

  /** How the last thing that could have been in doubt came out. */
  @Nullable Interval observed;

  private final Precision precision;
  private final Monitor monitor;
  private List<Interval> given = List.of();
  private int used;

  Decisions(Precision precision, Monitor monitor) {
    this.precision = precision;
    this.monitor = monitor;
  }

  void begin(Configuration state) {
    given = state.decisions;
    used = 0;
  }

  boolean holds(Interval truth) {
    observed =
        truth.isExact() ? truth : decide(Halt.Kind.DOUBT, Interval.EITHER_WAY, truth.blame());
    return observed.isYes();
  }

  Interval cellOf(Interval value, Partition partition) {
    if (used < given.size()) {
      return given.get(used++);
    }
    List<Interval> cells = partition.cells(value);
    return cells.size() == 1 ? cells.get(0) : decide(Halt.Kind.DOUBT, cells, value.blame());
  }

  private Interval decide(Halt.Kind kind, List<Interval> outcomes, Blame blame) {
    if (used == given.size()) {
      throw new Halt(kind, outcomes, blame, null);
    }
    return given.get(used++);
  }

  /** Any number between two others, which stays open unless its cause is tracked. */
  Interval roll(Interval low, Interval high, int cause) {
    if (precision.exact) {
      Interval wanted = used < given.size() ? given.get(used++) : null;
      boolean fits = wanted != null && wanted.low() >= low.low() && wanted.low() <= high.low();
      return wanted != null && fits ? wanted : Interval.of(monitor.pick(low.low(), high.low()));
    }
    if (!precision.tracks(cause)
        || !low.isExact()
        || !high.isExact()
        || (double) high.low() - (double) low.low() > MOST_FACES) {
      return Interval.between(
          low.low(), high.high(), Blame.of(cause).and(low.blame()).and(high.blame()));
    }
    return decide(
        Halt.Kind.DICE,
        LongStream.rangeClosed(low.low(), high.low()).mapToObj(Interval::of).toList(),
        Blame.NONE);
  }

  Interval draw(List<Interval> positions) {
    return precision.exact && used == given.size()
        ? positions.get((int) monitor.pick(0, positions.size() - 1L))
        : decide(Halt.Kind.DICE, positions, Blame.NONE);
  }
}
