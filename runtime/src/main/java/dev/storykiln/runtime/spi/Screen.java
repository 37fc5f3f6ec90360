package dev.storykiln.runtime.spi;

import java.util.Arrays;

/** The lines and choices that one step produced. Its arrays are reused from step to step. */
public final class Screen {
  private static final long[] NO_VALUES = {};

  /** For each line: its entry in the low half, and where its values start in the high half. */
  long[] lines = new long[4];

  int lineCount;
  long[] values = NO_VALUES;
  int valueCount;
  int[] choices = new int[4];
  int choiceCount;

  /** Set once several playthroughs show this screen, after which nothing writes to it. */
  boolean shared;

  Screen() {}

  /** Writes first and counts afterwards, so that a condition costs no branch. */
  void addLine(int entry, int times) {
    if (lineCount == lines.length) {
      lines = Arrays.copyOf(lines, lineCount * 2);
    }
    lines[lineCount] = (long) valueCount << 32 | entry;
    lineCount += times;
  }

  void addValue(long value) {
    if (valueCount == values.length) {
      values = Arrays.copyOf(values, valueCount * 2 + 2);
    }
    values[valueCount++] = value;
  }

  void addChoice(int entry) {
    if (choiceCount == choices.length) {
      choices = Arrays.copyOf(choices, choiceCount * 2);
    }
    choices[choiceCount++] = entry;
  }

  void copyLines(Screen other) {
    int value = 0;
    for (int i = 0; i < other.lineCount; i++) {
      addLine((int) other.lines[i], 1);
      int end = i + 1 < other.lineCount ? (int) (other.lines[i + 1] >>> 32) : other.valueCount;
      while (value < end) {
        addValue(other.values[value++]);
      }
    }
  }

  Screen sharedCopy() {
    if (shared) {
      return this;
    }
    Screen copy = new Screen();
    copy.copyLines(this);
    for (int i = 0; i < choiceCount; i++) {
      copy.addChoice(choices[i]);
    }
    copy.shared = true;
    return copy;
  }
}
