package dev.storykiln.compiler.front.happening;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The bundled story, which is small enough to be played in every way. */
class LostPropertyTest {
  private static final Path SOURCE = Path.of("../stories/src/main/stories/lost-property");

  @Test
  void everyWayLeadsToOneOfThreeEndingsAndEveryChoiceIsOffered() {
    Compilation compilation = Compilation.of(List.of(SOURCE));
    assertThat(Fixtures.rendered(compilation)).isEmpty();
    StoryIr story = compilation.stories().get(0);
    List<String> written =
        story.menus().stream().flatMap(menu -> menu.choices().stream()).map(Choice::id).toList();
    for (Engine engine : Engine.values()) {
      Set<String> endings = new HashSet<>();
      Set<String> taken = new HashSet<>();
      explore(engine.load(story).start(1), endings, taken);
      assertThat(endings).containsExactlyInAnyOrder("snow", "sleet", "rain");
      assertThat(taken).containsExactlyInAnyOrderElementsOf(written);
    }
  }

  private static void explore(Playthrough play, Set<String> endings, Set<String> taken) {
    assertThat(play.story().assets()).contains("scenes/" + play.backdrop() + ".svg");
    if (play.ended()) {
      endings.add(play.location());
    }
    for (int i = 0; i < play.choiceCount(); i++) {
      taken.add(play.choiceId(i));
      Playthrough next = play.copy();
      next.choose(i);
      explore(next, endings, taken);
    }
  }
}
