package dev.storykiln.benchmarks.measure;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/**
 * Runs a body until the JIT compiler has finished with it. That takes half a second for one engine
 * and ten for another, so a fixed warm-up would be wasteful or unfair.
 */
final class WarmUp {
  private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(150);
  private static final int CALM_WINDOWS = 2;

  private WarmUp() {}

  static void run(Runnable body, int limitMillis) {
    long start = System.nanoTime();
    long limit = TimeUnit.MILLISECONDS.toNanos(limitMillis);
    int calm = 0;
    while (calm < CALM_WINDOWS && System.nanoTime() - start < limit) {
      calm = isCalmDuring(body, Math.min(WINDOW, limit)) ? calm + 1 : 0;
    }
  }

  /**
   * Judged by all the process's other work, since the JIT's own clock omits a method that it is
   * busy with. That also counts the page faults of a growing heap.
   */
  private static boolean isCalmDuring(Runnable body, long nanos) {
    long own = ownTime();
    long all = processTime();
    long start = System.nanoTime();
    while (System.nanoTime() - start < nanos) {
      body.run();
    }
    own = ownTime() - own;
    return processTime() - all - own < own / 8;
  }

  private static long ownTime() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadUserTime();
  }

  private static long processTime() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
  }
}
