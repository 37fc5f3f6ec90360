package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Wanderer;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Steps through a story at random, or saves or restores games that stand all over it. */
@OperationsPerInvocation(WanderBenchmark.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class WanderBenchmark extends JmhParameters {
  static final int BATCH = 64;

  /** What is timed. */
  public enum Work {
    STEP,
    SAVE,
    RESTORE
  }

  @Param public Contender engine;
  @Param public Work work;

  private Wanderer[] players;
  private Object[] saves;

  /** Kept, so that the JIT compiler cannot leave out the making of a result. */
  private final Object[] results = new Object[BATCH];

  /** Players of one story, each a step further on than the one before. */
  public static Wanderer[] spread(Supplier<Wanderer> players, int count) {
    Wanderer[] spread = new Wanderer[count];
    for (int i = 0; i < count; i++) {
      spread[i] = players.get();
      spread[i].wander(1 + i % BATCH);
    }
    return spread;
  }

  @Setup
  public void open() throws IOException {
    players =
        spread(
            engine.wanderers(Workspace.at(workspace), Sample.named(story)),
            work == Work.STEP ? 1 : BATCH);
    saves =
        Arrays.stream(players).map(player -> work == Work.RESTORE ? player.save() : "").toArray();
    WarmUp.run(this::run, warmUpMillis);
  }

  @Benchmark
  public int run() {
    if (work == Work.STEP) {
      return players[0].wander(BATCH);
    }
    for (int i = 0; i < BATCH; i++) {
      results[i] = work == Work.SAVE ? players[i].save() : players[i].restore(saves[i]);
    }
    return results.length;
  }
}
