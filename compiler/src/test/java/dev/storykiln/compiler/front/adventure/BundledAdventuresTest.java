package dev.storykiln.compiler.front.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.Location;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundledAdventuresTest {
  private static final Path STORIES = Path.of("../stories/src/main/stories");

  @ParameterizedTest
  @ValueSource(strings = {"cloak", "lighthouse"})
  void hasNoWarningsAndAPictureForEveryLocation(String id) {
    Compilation compilation = Compilation.of(List.of(STORIES.resolve(id)));
    assertThat(Fixtures.rendered(compilation)).isEmpty();
    StoryIr story = compilation.stories().get(0);
    assertThat(story.locations())
        .extracting(Location::image)
        .hasSameElementsAs(story.assets().stream().map(Asset::name).toList());
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/bundled-endings.csv", delimiter = '|')
  void reachesTheEndingAndRestarts(
      String id, String ending, String outcome, long treasures, String moves) {
    StoryIr story = Fixtures.read(STORIES.resolve(id));
    for (Engine engine : Engine.values()) {
      Playthrough play = Moves.replay(engine.load(story), 1, List.of(moves.split(",")));
      assertThat(play.location()).isEqualTo(ending);
      assertThat(play.ending()).isEqualTo(outcome);
      assertThat(play.variable("treasures")).isEqualTo(treasures);
      play.choose(0);
      assertThat(play.location()).isEqualTo(play.story().start(1).location());
    }
  }
}
