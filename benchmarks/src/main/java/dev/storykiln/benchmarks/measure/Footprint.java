package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Wanderer;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.function.Supplier;

/** Measures the heap that each further player of a story takes, in a JVM of its own. */
public final class Footprint {
  private Footprint() {}

  public static double bytes(Workspace workspace, Sample sample, Contender engine)
      throws IOException {
    engine.prepare(workspace, sample);
    return Launch.java(
            "-cp",
            Launch.OWN_CLASS_PATH,
            Footprint.class.getName(),
            workspace.address(),
            sample.address(),
            engine)
        .figures()[0];
  }

  public static void main(String[] arguments) throws IOException {
    Contender engine = Contender.valueOf(arguments[2]);
    Supplier<Wanderer> players =
        engine.wanderers(Workspace.at(arguments[0]), Sample.named(arguments[1]));
    int count = WanderBenchmark.BATCH * (engine == Contender.INK ? 1 : 1_000);
    Object[] games =
        Arrays.stream(WanderBenchmark.spread(players, count)).map(Wanderer::game).toArray();
    long full = usedHeap();
    Arrays.fill(games, null);
    try {
      System.out.println((full - usedHeap()) / (double) games.length);
    } finally {
      // The story itself must outlive the measurement.
      Reference.reachabilityFence(players);
    }
  }

  static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
