package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomFormat;
import dev.storykiln.runtime.Playthrough;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AllocationTest {
  private static final int STEPS = 2_000;

  /** Each round takes the same walk, so the first loads the code and grows the buffers. */
  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void stepsAllocateNothingOnceBuffersHaveGrown(RandomFormat format, @TempDir Path folder) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (Engine engine : Engine.values()) {
      for (long seed = 0; seed < 5; seed++) {
        Playthrough play =
            engine.load(Fixtures.read(format.write(folder, seed, Reach.BOUNDED))).start(seed);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
          Random random = new Random(seed);
          play.restart();
          long before = threads.getCurrentThreadAllocatedBytes();
          walk(play, random);
          least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).as("%s, seed %d", engine, seed).isZero();
      }
    }
  }

  private static void walk(Playthrough play, Random random) {
    for (int step = 0; step < STEPS; step++) {
      if (play.ended()) {
        play.restart();
      } else {
        play.choose(random.nextInt(play.choiceCount()));
      }
      for (int line = 0; line < play.lineCount(); line++) {
        play.speaker(line);
        play.cue(line);
      }
    }
  }
}
