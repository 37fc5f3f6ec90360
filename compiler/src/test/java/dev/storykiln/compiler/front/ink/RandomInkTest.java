package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomInk;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomInkTest {
  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  private StoryIr story(long seed) {
    RandomInk.Extent extent = seed % 4 == 0 ? RandomInk.Extent.FINITE : RandomInk.Extent.FULL;
    return Fixtures.read(RandomInk.write(folder, seed, extent));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theEnginesAgree(long seed) {
    Lockstep.assertAgree(Lockstep.everyEngine(story(seed)), seed, 60);
  }
}
