package dev.storykiln.runtime.spi;

/** Reads and writes flags whose numbers come from a table, without a branch. */
public final class Bits {
  /** By a value and a bit's place in its word: what to keep, then what to set. */
  private static final long[] MASKS = new long[256];

  static {
    for (int i = 0; i < 128; i++) {
      MASKS[i] = ~(1L << i);
      MASKS[i + 128] = (long) (i >> 6) << i;
    }
  }

  private Bits() {}

  /** Takes a word's index above six bits of rotation, and masks the rotated word. */
  public static int gather(long[] words, int source, int mask) {
    return (int) Long.rotateRight(words[source >>> 6], source) & mask;
  }

  /** Writes a value, which stands above six bits of the flag's place in the word. */
  public static void assign(long[] words, int word, int effect) {
    words[word] = (words[word] & MASKS[effect & 127]) | MASKS[(effect & 127) + 128];
  }
}
