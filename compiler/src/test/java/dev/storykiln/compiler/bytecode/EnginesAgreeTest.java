package dev.storykiln.compiler.bytecode;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomFormat;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EnginesAgreeTest {
  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void onEveryScreenOfRandomStories(RandomFormat format, @TempDir Path folder) {
    for (Reach reach : Reach.values()) {
      for (long seed = 0; seed < (format == RandomFormat.ADVENTURE ? 70 : 12); seed++) {
        StoryIr story = Fixtures.read(format.write(folder, seed, reach));
        Lockstep.assertAgree(Lockstep.everyEngine(story), seed, 50);
      }
    }
  }
}
