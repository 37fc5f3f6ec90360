package dev.storykiln.runtime.spi;

import java.util.Arrays;

/** A playthrough's source of chance, and the results that a test has fixed in advance. */
public final class Dice {
  private static final long[] NONE = {};

  public long state;
  private long[] fixed = NONE;
  int fixedUsed;

  /** Whether anything has depended on the seed, or replaced it. */
  boolean used;

  Dice(long seed) {
    state = seed;
  }

  void copyFixedRolls(Dice other) {
    fixed = other.fixed;
    fixedUsed = other.fixedUsed;
  }

  public boolean isUsed() {
    return used;
  }

  /** Decides the next roll that is not fixed yet. */
  public void fix(long result) {
    fixed = Arrays.copyOfRange(fixed, fixedUsed, fixed.length + 1);
    fixed[fixed.length - 1] = result;
    fixedUsed = 0;
  }

  boolean hasFixedRoll() {
    return fixedUsed < fixed.length;
  }

  /** A number from {@code low} to {@code high}, both included and all equally likely. */
  long roll(long low, long high) {
    used = true;
    if (low > high) {
      throw new Fault("random(" + low + ", " + high + ") has no possible result");
    }
    if (hasFixedRoll()) {
      long result = fixed[fixedUsed++];
      if (result < low || result > high) {
        throw new Fault("random(" + low + ", " + high + ") cannot give " + result, true);
      }
      return result;
    }
    // Unsigned, so that the widest ranges work; drawing again instead of dividing leaves no bias.
    long widest = high - low;
    long draw;
    do {
      draw = nextBits() >>> Long.numberOfLeadingZeros(widest | 1);
    } while (draw + Long.MIN_VALUE > widest + Long.MIN_VALUE);
    return low + draw;
  }

  /** SplitMix64, by Steele, Lea and Flood. Seeds and saves depend on it staying as it is. */
  private long nextBits() {
    state += 0x9e3779b97f4a7c15L;
    long bits = (state ^ state >>> 30) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
    return bits ^ bits >>> 31;
  }
}
