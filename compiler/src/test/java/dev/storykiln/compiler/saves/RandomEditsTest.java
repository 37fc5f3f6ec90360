package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomFormat;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomEditsTest {
  private static final int STORIES = Integer.getInteger("stories", 60);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void saveGoesOnAsIfPlayedOnTheEditedStory(RandomFormat format) throws IOException {
    int identified = 0;
    for (long seed = 0; seed < STORIES; seed++) {
      Path source = format.write(folder, seed, Reach.BOUNDED);
      // Without renames the edits can be run backwards, which removes what they add.
      boolean renaming = seed % 3 != 0;
      Path edited =
          new Edits(seed, renaming).apply(format, source, folder.resolve("edited" + seed));
      Engine engine = Engine.values()[(int) seed % 2];
      Story before = Engine.INTERPRETED.load(Fixtures.read(renaming ? source : edited));
      Story after = engine.load(Fixtures.read(renaming ? edited : source));
      identified += carriesOver(before, after, seed) ? 1 : 0;
    }
    assertThat(identified).isGreaterThan(STORIES * 8 / 10);
  }

  /** False if the restore said that it had to guess. It may never be wrong without saying so. */
  private static boolean carriesOver(Story before, Story after, long seed) {
    Playthrough saved = before.start(seed);
    Playthrough replayed = after.start(seed);
    Lockstep.wander(saved, seed, (int) (seed % 13));
    Lockstep.wander(replayed, seed, (int) (seed % 13));
    List<String> notes = new ArrayList<>();
    Playthrough restored = after.restore(saved.save(), note -> notes.add(note.message()));

    if (notes.stream().anyMatch(note -> !note.startsWith("a line"))) {
      return false;
    }
    if (!notes.isEmpty() && !replayed.ended()) {
      replayed.choose(0);
      restored.choose(0);
    } else if (!notes.isEmpty()) {
      return restored.ended();
    }
    assertThat(Lockstep.transcript(restored, seed, 25))
        .as("seed %d", seed)
        .isEqualTo(Lockstep.transcript(replayed, seed, 25));
    return true;
  }
}
