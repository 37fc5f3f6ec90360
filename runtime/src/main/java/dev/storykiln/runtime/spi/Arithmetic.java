package dev.storykiln.runtime.spi;

/** The arithmetic of integers that takes more than one instruction. */
public final class Arithmetic {
  private Arithmetic() {}

  /** The first if {@code holds} is 1 and the second if it is 0, without a branch. */
  public static long select(int holds, long first, long second) {
    return second ^ ((first ^ second) & -holds);
  }

  public static long divide(long dividend, long divisor) {
    return checked(divisor) == -1 && dividend == Long.MIN_VALUE
        ? Math.subtractExact(0, dividend)
        : dividend / divisor;
  }

  public static long remainder(long dividend, long divisor) {
    return dividend % checked(divisor);
  }

  private static long checked(long divisor) {
    if (divisor == 0) {
      throw new Fault("division by zero");
    }
    return divisor;
  }
}
