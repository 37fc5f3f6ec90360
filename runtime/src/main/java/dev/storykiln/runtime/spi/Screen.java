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

  void addLine(int entry) {
    if (lineCount == lines.length) {
      lines = Arrays.copyOf(lines, lineCount * 2);
    }
    lines[lineCount++] = (long) valueCount << 32 | entry;
  }

  void addValue(long value) {
    if (valueCount == values.length) {
      values = Arrays.copyOf(values, valueCount * 2 + 2);
    }
    values[valueCount++] = value;
  }

  /** Writes first and counts afterwards, so that a guard costs no branch. */
  void addChoice(int entry, int times) {
    if (choiceCount == choices.length) {
      choices = Arrays.copyOf(choices, choiceCount * 2);
    }
    choices[choiceCount] = entry;
    choiceCount += times;
  }

  void copyLines(Screen other) {
    int value = 0;
    for (int i = 0; i < other.lineCount; i++) {
      addLine((int) other.lines[i]);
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
      copy.addChoice(choices[i], 1);
    }
    copy.shared = true;
    return copy;
  }
}
