package dev.storykiln.compiler.check.explicit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hill climbing on each of the author's integers and lists, up and down. Playing on from the best
 * screen so far, again and again, gets to an extreme that no single random game would.
 */
final class Climbs {
  private static final int SHORTEST_TRY = 16;
  private static final int TRIES_PER_DOUBLING = 2;
  private static final int FEWEST_TRIES = 4;
  private static final int MOST_TRIES = 12;
  private static final int STEPS_PER_TRY = 2;

  /** The top of a shorter climb is within the reach of ordinary games. */
  private static final int LONG_CLIMB = 8;

  /** One gauge in one direction. */
  static final class Climb {
    PlayedMove best;
    private int level;
    private int steps = 1;

    /** Since the last step. */
    private int tries;

    private long work;

    private Climb(PlayedMove best, int level) {
      this.best = best;
      this.level = level;
    }

    /** Counts a try, and gives how many moves it may take. */
    int beginTry() {
      return SHORTEST_TRY << (tries++ / TRIES_PER_DOUBLING);
    }

    void charge(long statements) {
      work += statements;
    }

    /** The further it has come, the more tries it gets. */
    boolean isAtTop() {
      return tries >= Math.min(MOST_TRIES, FEWEST_TRIES + steps / STEPS_PER_TRY);
    }

    boolean isLong() {
      return steps >= LONG_CLIMB;
    }
  }

  private record Heading(int gauge, int direction) {
    Heading opposite() {
      return new Heading(gauge, -direction);
    }
  }

  private final Map<Heading, Climb> climbs = new LinkedHashMap<>();

  /** Takes a screen on which a gauge has gone from one level to another. */
  void note(int gauge, int from, int to, PlayedMove screen) {
    int direction = Integer.compare(to, from);
    if (direction == 0) {
      return;
    }
    Climb climb =
        climbs.computeIfAbsent(new Heading(gauge, direction), key -> new Climb(screen, to));
    if (Integer.compare(to, climb.level) == direction) {
      climb.best = screen;
      climb.level = to;
      climb.steps++;
      climb.tries = 0;
    }
  }

  /**
   * The climb whose steps have cost least; null if all are at the top. A gauge that has never gone
   * back comes first, since it takes something that cannot be undone to trap a player.
   */
  @Nullable Climb next() {
    return climbs.entrySet().stream()
        .filter(entry -> !entry.getValue().isAtTop())
        .min(
            Comparator.comparing(
                    (Map.Entry<Heading, Climb> entry) ->
                        climbs.containsKey(entry.getKey().opposite()))
                .thenComparingLong(entry -> entry.getValue().work / entry.getValue().steps))
        .map(Map.Entry::getValue)
        .orElse(null);
  }
}
