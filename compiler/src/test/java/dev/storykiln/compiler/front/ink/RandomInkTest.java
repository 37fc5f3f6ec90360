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
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomInkTest {
  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, 24);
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
    String restored =
        transcript(engines[0], seed, (play, step) -> engines[step % 2].restore(play.save()));
    assertThat(restored).isEqualTo(transcript(engines[0], seed, (play, step) -> play));
  }

  private static String transcript(
      Story story, long seed, BiFunction<Playthrough, Integer, Playthrough> atScreen) {
    Random random = new Random(seed);
    StringBuilder out = new StringBuilder();
    try {
      Playthrough play = story.start(seed);
      for (int step = 0; step < 30; step++) {
        play = atScreen.apply(play, step);
        out.append(Screens.describe(play));
        if (play.ended()) {
          play.goTo("k0");
        } else {
          play.choose(random.nextInt(play.choiceCount()));
        }
      }
    } catch (StoryException e) {
      out.append(e.getMessage());
    }
    return out.toString();
  }
}
