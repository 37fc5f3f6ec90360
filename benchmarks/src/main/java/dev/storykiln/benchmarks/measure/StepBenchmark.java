package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Replayer;
import dev.storykiln.benchmarks.play.Walk;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Replays a walk, round and round, on any engine. */
@OperationsPerInvocation(Walk.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class StepBenchmark extends JmhParameters {
  @Param public Contender engine;

  @Param({"false", "true"})
  public boolean readsText;

  private Replayer player;
  private Walk walk;
  private int next;

  @Setup
  public void open() throws IOException {
    Workspace files = Workspace.at(workspace);
    Sample sample = Sample.named(story);
    walk = files.walk(sample);
    player = engine.open(files, sample);
    walk.proofread(player);
    player.start();
    WarmUp.run(this::replay, warmUpMillis);
  }

  @Benchmark
  public void replay() {
    if (next == walk.batches()) {
      player.start();
      next = 0;
    }
    if (readsText) {
      walk.stepAndRead(player, next++);
    } else {
      walk.step(player, next++);
    }
  }
}
