package dev.storykiln.compiler.check.limits;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Keeps the time, and tells the caller how the work is going. */
public final class Budget {
  private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

  private final long start = System.nanoTime();
  private final double limitNanos;
  private final Consumer<String> progress;
  private double share = 1;
  private long reported;
  private String activity = "preparing";

  public Budget(Duration limit, Consumer<String> progress) {
    this.limitNanos = limit.getSeconds() * 1e9 + limit.getNano();
    this.progress = progress;
  }

  /** Lets work go on until this share of the whole time limit has passed. */
  public void allow(double newShare) {
    share = newShare;
  }

  public void begin(String newActivity) {
    activity = newActivity;
  }

  /** Throws if the work must stop. */
  public void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    long elapsed = System.nanoTime() - start;
    if (elapsed > limitNanos * share) {
      throw new GaveUp("the time ran out while " + activity);
    }
    if (elapsed - reported > NANOS_BETWEEN_REPORTS) {
      reported = elapsed;
      progress.accept(activity + ", " + elapsed / 1_000_000_000 + " s");
    }
  }
}
