package dev.storykiln.compiler.check.limits;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** Keeps the time, and tells the caller how the work is going. */
public final class Budget {
  public static final String TIMEOUT = "the time ran out";
  public static final String OUT_OF_MEMORY = "its states do not fit in memory";

  private static final double SECONDS_BETWEEN_REPORTS = 0.1;

  /** In seconds, as are all its times. */
  public final double limit;

  private final long start;
  private final Consumer<String> progress;
  private double deadline;
  private DoubleSupplier end = () -> Double.MAX_VALUE;
  private double reported;
  private int ticks;
  private String activity = "preparing";

  public Budget(Duration limit, Consumer<String> progress) {
    this((double) limit.toSeconds() + limit.toNanosPart() / 1e9, System.nanoTime(), progress);
  }

  private Budget(double limit, long start, Consumer<String> progress) {
    this.limit = limit;
    this.deadline = limit;
    this.start = start;
    this.progress = progress;
  }

  /** The same time, for another thread. It reports no progress. */
  public Budget forBackground() {
    return new Budget(limit, start, silence -> {});
  }

  public double elapsed() {
    return (double) (System.nanoTime() - start) / 1e9;
  }

  /**
   * Lets work run until so much time has passed in all, and gives what stopped it, if anything did.
   */
  public String attempt(double until, Runnable work) {
    deadline = Math.min(limit, until);
    try {
      check();
      work.run();
      return "";
    } catch (GaveUp e) {
      return String.valueOf(e.getMessage());
    } catch (OutOfMemoryError e) {
      // Each search has a limit, but other work may share the heap.
      return OUT_OF_MEMORY;
    }
  }

  /** The same, for work whose own findings may bring the end of the check nearer. */
  public String attempt(double until, DoubleSupplier endOfCheck, Runnable work) {
    end = endOfCheck;
    try {
      return attempt(until, work);
    } finally {
      end = () -> Double.MAX_VALUE;
    }
  }

  public void begin(String newActivity) {
    activity = newActivity;
  }

  /** As {@link #check}, for work that comes in very small pieces. */
  public void tick() {
    if ((++ticks & 0xFF) == 0) {
      check();
    }
  }

  /** Throws if the work must stop. */
  public void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    double elapsed = elapsed();
    if (elapsed > deadline) {
      throw new GaveUp(TIMEOUT);
    }
    if (elapsed - reported > SECONDS_BETWEEN_REPORTS) {
      reported = elapsed;
      deadline = Math.min(deadline, end.getAsDouble());
      progress.accept(activity + ", " + (long) elapsed + " s");
    }
  }
}
