package dev.storykiln.runtime.spi;

/** A story error on its way out of a step, which is then undone. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Whether a roll has refused a fixed result. */
  public final boolean isUnfitRoll;

  public Fault(String problem) {
    this(problem, false);
  }

  Fault(String problem, boolean isUnfitRoll) {
    super(problem);
    this.isUnfitRoll = isUnfitRoll;
  }

  /** Nobody sees its trace. The constructor that would leave it out came only with Android 7. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
