package dev.storykiln.compiler.ir;

/** The integers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
  public static final Range ALL = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

  public boolean isAll() {
    return min == Long.MIN_VALUE && max == Long.MAX_VALUE;
  }

  public long clamp(long value) {
    return Math.max(min, Math.min(max, value));
  }
}
