package dev.storykiln.compiler.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HiddenChoicesTest {
  private static final String HALL =
      """
      {"location_id": "hall", "max_choices": 2, "locations": {"hall": {"choices": [
        {"id": "hall", "description": "a", "once": true, "result": "key && $n = 0"},
        {"id": "hall", "description": "b", "condition": "key && $n > 0 && 4 / $n == 2"},
        {"id": "hall", "description": "c"},
        {"id": "hall", "description": "d", "condition": "key || $n > 5"},
        {"id": "hall", "description": "e"}]}}}
      """;

  private static String describe(HiddenChoices.Hidden hidden) {
    return (hidden.choice().text().source() + " " + hidden.needs())
        + (hidden.taken() ? " taken" : "")
        + (hidden.crowdedOut() ? " full" : "");
  }

  @ParameterizedTest
  @EnumSource
  void namesEveryReason(Engine engine, @TempDir Path folder) {
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("hall.json"), HALL));
    HiddenChoices hidden = new HiddenChoices(story);
    Playthrough play = engine.load(story).start();
    assertThat(hidden.of(play))
        .map(HiddenChoicesTest::describe)
        .containsExactly("b [key, $n > 0, 4 / $n == 2]", "d [key || $n > 5] full", "e [] full");
    play.choose(0);
    assertThat(hidden.of(play))
        .map(HiddenChoicesTest::describe)
        .containsExactly("a [] taken", "b [$n > 0, 4 / $n == 2]", "e [] full");
  }
}
