package dev.storykiln.runtime.spi;

import java.util.Arrays;

/** A list of words that grows. Its array is open, so that a caller can copy runs of it. */
final class WordList {
  static final long[] EMPTY = {};

  long[] words = EMPTY;
  int size;

  void add(long word) {
    reserve(1);
    words[size++] = word;
  }

  void add(long[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, words, size, to - from);
    size += to - from;
  }

  void copy(WordList other) {
    size = 0;
    if (other.size > 0) {
      add(other.words, 0, other.size);
    }
  }

  private void reserve(int more) {
    if (size + more > words.length) {
      words = Arrays.copyOf(words, Math.max(size + more, size * 2 + 2));
    }
  }
}
