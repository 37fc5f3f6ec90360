package dev.storykiln.compiler.front.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomInk;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.util.Random;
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

  @ParameterizedTest
  @MethodSource("seeds")
  void aSaveAtEachScreenChangesNothing(long seed) {
    StoryIr story = story(seed);
    Story[] engines = {Engine.INTERPRETED.load(story), Engine.COMPILED.load(story)};
    Random random = new Random(seed);
    Playthrough straight = engines[0].start(seed);
    Playthrough saved = engines[0].start(seed);
    for (int step = 0; step < 30; step++) {
      saved = engines[step % 2].restore(saved.save());
      assertThat(Screens.describe(saved)).isEqualTo(Screens.describe(straight));
      if (straight.ended()) {
        straight.goTo("k0");
        saved.goTo("k0");
      } else {
        int index = random.nextInt(straight.choiceCount());
        straight.choose(index);
        saved.choose(index);
      }
    }
  }
}
