package dev.storykiln.compiler.front.happening;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomScript;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomScriptTest {
  @TempDir Path folder;

  @Test
  void everyEngineShowsTheSameScreensAndErrors() {
    StringBuilder all = new StringBuilder();
    for (int seed = 0; seed < 90; seed++) {
      StoryIr story = Fixtures.read(RandomScript.write(folder, seed, Reach.values()[seed % 3]));
      String expected = transcript(Engine.INTERPRETED.load(story), seed);
      for (Engine engine : Engine.values()) {
        assertThat(transcript(engine.load(story), seed))
            .as("seed %d on %s", seed, engine)
            .isEqualTo(expected);
      }
      all.append(expected);
    }
    assertThat(all)
        .contains(
            "story error", "ending=lose", "<emit", "<change", "<pan", "@ r0", "@ inner", "#tag");
  }

  private static String transcript(Story story, long seed) {
    StringBuilder out = new StringBuilder();
    Random random = new Random(seed);
    Playthrough play = null;
    int errors = 0;
    for (int move = 0; move < 60 && errors < 3; move++) {
      try {
        if (play == null) {
          play = story.start(seed);
        } else if (play.ended()) {
          play.restart();
        } else {
          play.choose(random.nextInt(play.choiceCount()));
        }
      } catch (StoryException e) {
        errors++;
        out.append("story error: ").append(e.getMessage()).append('\n');
      }
      out.append(play == null ? "" : Screens.describe(play));
    }
    return out.toString();
  }

  @Test
  void everyPrefixGivesAStoryOrADiagnostic() throws IOException {
    Path examples = Path.of("src/test/resources/examples/happening");
    for (String name : List.of("porch.ha", "spellings.ha", "strings.ha", "syntax-faults.ha")) {
      String script = Files.readString(examples.resolve(name));
      for (int end = 0; end <= script.length(); end++) {
        byte[] prefix = script.substring(0, end).getBytes(StandardCharsets.UTF_8);
        Compilation result = Compilation.of(List.of(Files.write(folder.resolve(name), prefix)));
        assertThat(result.stories().size() == 1 || result.failed())
            .as("%s to %d", name, end)
            .isTrue();
        assertThat(Fixtures.rendered(result).isEmpty()).isEqualTo(result.diagnostics().isEmpty());
      }
    }
  }

  @Test
  void scriptsWithPiecesCutOutGiveAStoryOrADiagnostic() throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int seed = 0; seed < 150; seed++) {
      Path story = RandomScript.write(folder, seed, Reach.BOUNDED);
      StringBuilder script = new StringBuilder(Files.readString(story.resolve("main.ha")));
      int start = random.nextInt(script.length());
      script.delete(start, start + random.nextInt(1, 40));
      Fixtures.write(story.resolve("main.ha"), script.toString());
      Compilation result = Compilation.of(List.of(story));
      assertThat(result.stories().size() == 1 || result.failed()).as("seed %d", seed).isTrue();
      refused += result.failed() ? 1 : 0;
    }
    assertThat(refused).isBetween(1, 149);
  }
}
