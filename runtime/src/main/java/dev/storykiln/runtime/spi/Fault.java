package dev.storykiln.runtime.spi;

import org.jspecify.annotations.Nullable;

/** A story error on its way out of a step, which is then undone. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The ends of the roll that refused a fixed result, if that is the fault. */
  public final long @Nullable [] roll;

  public Fault(String problem) {
    this(problem, null);
  }

  Fault(String problem, long @Nullable [] roll) {
    super(problem);
    this.roll = roll;
  }

  /** Nobody sees its trace. The constructor that would leave it out came only with Android 7. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
