package dev.storykiln.benchmarks.play;

import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays at random on any engine, and reads every line, choice and tag. Engines have their own dice,
 * so they play the same games only in a story without chance, and otherwise games of the same kind.
 */
public abstract class Wanderer {
  /**
   * An endless story starts again after so many steps, so that a slow engine sees all phases too.
   */
  public static final int LONGEST_GAME = 200;

  private final SplittableRandom picks = new SplittableRandom(1);
  private int steps = LONGEST_GAME;

  protected Wanderer() {}

  /** Starts a new game, reads its first screen, and gives a sum of what it read. */
  protected abstract int start(int seed);

  /** Takes a choice and reads the next screen likewise. A story error leaves no choices. */
  protected abstract int choose(int index);

  protected abstract int choiceCount();

  /** What a server would keep for this player. */
  public abstract Object game();

  /** A save, in the engine's own form. */
  public abstract Object save();

  public abstract int sizeOf(Object save);

  public abstract Object restore(Object save);

  /** A start counts as a step. */
  public final int wander(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int choices = steps++ < LONGEST_GAME ? choiceCount() : 0;
      if (choices == 0) {
        steps = 1;
        sum += start(picks.nextInt());
      } else {
        sum += choose(((picks.nextInt() >>> 16) * choices) >>> 16);
      }
    }
    return sum;
  }

  /** Touches a string without scanning it, which would time this loop and not the engine. */
  protected static int glance(String text) {
    return text.isEmpty() ? 0 : text.charAt(0);
  }

  protected static int glance(List<String> tags) {
    int sum = 0;
    for (int i = 0; i < tags.size(); i++) {
      sum += glance(tags.get(i));
    }
    return sum;
  }
}
