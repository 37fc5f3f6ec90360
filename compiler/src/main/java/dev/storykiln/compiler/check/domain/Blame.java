package dev.storykiln.compiler.check.domain;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The causes of a doubt: the numbers of the flags, variables and statements that would have to be
 * tracked more closely to settle it. All blames are equal, so that one never tells two states
 * apart.
 */
public final class Blame {
  public static final Blame NONE = new Blame(new int[0]);

  private final int[] causes;

  private Blame(int[] causes) {
    this.causes = causes;
  }

  public static Blame of(int cause) {
    return new Blame(new int[] {cause});
  }

  public IntStream causes() {
    return Arrays.stream(causes);
  }

  /** With each cause replaced by others. */
  public Blame map(IntFunction<Blame> replacement) {
    Blame all = NONE;
    for (int cause : causes) {
      all = all.and(replacement.apply(cause));
    }
    return all;
  }

  public Blame and(Blame other) {
    if (causes.length == 0) {
      return other;
    }
    int[] both = causes;
    for (int cause : other.causes) {
      if (!has(cause)) {
        both = Arrays.copyOf(both, both.length + 1);
        both[both.length - 1] = cause;
      }
    }
    return both.length == causes.length ? this : new Blame(both);
  }

  private boolean has(int cause) {
    for (int own : causes) {
      if (own == cause) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Blame;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
