package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomInk;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomInkTranslationTest {
  @Test
  void aTranslationThatRepeatsItsSourceChangesNothing(@TempDir Path folder) {
    for (long seed = 0; seed < Long.getLong("stories", 10); seed++) {
      StoryIr story = Fixtures.read(RandomInk.write(folder, seed, RandomInk.Extent.FULL));
      Map<Integer, String> texts = new HashMap<>();
      Translatable.of(story, List.of()).forEach(text -> texts.put(text.index(), text.source()));
      StoryIr translated = story.withTranslations(List.of(new Translation(Locale.FRENCH, texts)));
      List<String> expected = transcript(Engine.INTERPRETED.load(story), seed, "");
      for (Engine engine : Engine.values()) {
        Story loaded = engine.load(translated);
        assertThat(transcript(loaded, seed, "")).as("seed %d", seed).isEqualTo(expected);
        // A translation has its own spaces, where a function's end may have dropped the source's.
        assertThat(unspaced(transcript(loaded, seed, "fr")))
            .as("seed %d", seed)
            .isEqualTo(unspaced(expected));
      }
    }
  }

  private static List<String> unspaced(List<String> texts) {
    return texts.stream().map(text -> text.replaceAll("\\s", "")).toList();
  }

  private static List<String> transcript(Story story, long seed, String language) {
    List<String> seen = new ArrayList<>();
    Random random = new Random(seed);
    try {
      Playthrough play = story.start(seed);
      play.setLanguageTag(language);
      for (int step = 0; step < 30; step++) {
        for (int i = 0; i < play.lineCount(); i++) {
          seen.add(play.lineText(i) + play.lineTags(i));
        }
        for (int i = 0; i < play.choiceCount(); i++) {
          seen.add(play.choiceText(i) + play.choiceTags(i));
        }
        if (play.ended()) {
          play.restart();
        } else {
          play.choose(random.nextInt(play.choiceCount()));
        }
      }
    } catch (StoryException e) {
      seen.add(e.getMessage());
    }
    return seen;
  }
}
