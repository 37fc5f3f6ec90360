package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.runtime.StoryException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Rolls for random play, so that its paths can list them. An engine does not tell what it rolled,
 * but it gives a roll's range when it refuses a fixed result.
 */
final class RollProbe {
  private static final long REFUSED = Long.MIN_VALUE;

  private final Budget budget;
  private final Random random = new Random(0);

  RollProbe(Budget budget) {
    this.budget = budget;
  }

  /**
   * Gives a {@code roll:} move for each roll that a step makes, up to its end or its story error.
   *
   * @param trial takes the step after the given moves, on a game that is then thrown away
   */
  List<String> rollsFor(Consumer<List<String>> trial) {
    List<String> rolls = new ArrayList<>();
    while (true) {
      budget.check();
      List<String> asked = new ArrayList<>(rolls);
      asked.add(Trace.roll(REFUSED));
      try {
        trial.accept(asked);
        return rolls;
      } catch (StoryException error) {
        if (error.lowestRoll().isEmpty()) {
          return rolls;
        }
        rolls.add(
            Trace.roll(between(error.lowestRoll().getAsLong(), error.highestRoll().getAsLong())));
      }
    }
  }

  private long between(long lowest, long highest) {
    BigInteger low = BigInteger.valueOf(lowest);
    BigInteger count = BigInteger.valueOf(highest).subtract(low).add(BigInteger.ONE);
    return new BigInteger(Long.SIZE, random).mod(count).add(low).longValue();
  }
}
