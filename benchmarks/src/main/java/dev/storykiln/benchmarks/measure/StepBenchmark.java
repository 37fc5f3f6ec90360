package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Player;
import dev.storykiln.benchmarks.play.Walk;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Replays a walk, round and round, on any engine. */
@State(Scope.Thread)
@OperationsPerInvocation(Walk.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class StepBenchmark {
  @Param("")
  public String workspace;

  @Param("")
  public String story;

  @Param public Contender engine;

  private Player player;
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
  }

  @Benchmark
  public void step() {
    walk.step(player, nextBatch());
  }

  @Benchmark
  public void stepAndRead() {
    walk.stepAndRead(player, nextBatch());
  }

  private int nextBatch() {
    if (next == walk.batches()) {
      player.start();
      next = 0;
    }
    return next++;
  }
}
