package dev.storykiln.compiler.bytecode;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomAdventure;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EnginesAgreeTest {
  @ParameterizedTest
  @EnumSource(Reach.class)
  void onEveryScreenOfRandomAdventures(Reach reach, @TempDir Path folder) {
    for (long seed = 0; seed < 120; seed++) {
      StoryIr story = Fixtures.read(RandomAdventure.write(folder, seed, reach));
      Lockstep.assertAgree(Lockstep.everyEngine(story), seed, 80);
    }
  }
}
