package dev.storykiln.runtime.table;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines that have been built from pieces, by those pieces. Most stories print the same few thousand
 * over and over, so each is built once for all players. A new line takes the place of any other
 * with its hash; threads share it without a lock, since a line has only final fields.
 */
public final class LineCache {
  private static final int BITS = 13;
  private static final int LONGEST_KEY = 96;
  private static final int LONGEST_TEXT = 2_048;

  /** A finished line. */
  public static final class Line {
    public final String text;
    public final List<String> tags;
    private final long[] key;

    private Line(long[] key, String text, List<String> tags) {
      this.key = key;
      this.text = text;
      this.tags = tags;
    }
  }

  private final Line[] lines = new Line[1 << BITS];

  /** The hash of each line, which tells most misses without a visit to the line's memory. */
  private final int[] hashes = new int[1 << BITS];

  LineCache() {}

  private static int hash(long[] key, int from, int to) {
    long hash = 0;
    for (int i = from; i < to; i++) {
      hash = (hash + key[i]) * 0x9e3779b97f4a7c15L;
    }
    return (int) (hash >>> Integer.SIZE);
  }

  private static int slot(int hash) {
    return hash >>> (Integer.SIZE - BITS);
  }

  public @Nullable Line find(long[] key, int from, int to) {
    int hash = hash(key, from, to);
    Line line = hashes[slot(hash)] == hash ? lines[slot(hash)] : null;
    if (line == null || line.key.length != to - from) {
      return null;
    }
    for (int i = from; i < to; i++) {
      if (line.key[i - from] != key[i]) {
        return null;
      }
    }
    return line;
  }

  /** Makes a line, and keeps it unless it is large or its key is empty. */
  public Line add(long[] key, int from, int to, String text, List<String> tags) {
    boolean keep = to > from && to - from <= LONGEST_KEY && text.length() <= LONGEST_TEXT;
    Line line = new Line(Arrays.copyOfRange(key, from, keep ? to : from), text, tags);
    if (keep) {
      int hash = hash(key, from, to);
      hashes[slot(hash)] = hash;
      lines[slot(hash)] = line;
    }
    return line;
  }
}
