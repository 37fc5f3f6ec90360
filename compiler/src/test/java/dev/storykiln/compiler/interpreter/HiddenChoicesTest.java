package dev.storykiln.compiler.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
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
    HiddenChoices hidden = new HiddenChoices(new Layout(story));
    Playthrough play = engine.load(story).start();
    assertThat(hidden.of(play))
        .map(HiddenChoicesTest::describe)
        .containsExactly("b [key, $n > 0, 4 / $n == 2]", "d [key || $n > 5] full", "e [] full");
    play.choose(0);
    assertThat(hidden.of(play))
        .map(HiddenChoicesTest::describe)
        .containsExactly("a [] taken", "b [$n > 0, 4 / $n == 2]", "e [] full");
  }

  @ParameterizedTest
  @EnumSource
  void quotesTheConditionsOfGatheredChoices(Engine engine, @TempDir Path folder) {
    String source =
        """
        VAR gold = 1
        VAR lamp = false
        LIST bag = rope, (key)
        -> hub
        == hub
        ~ temp twice = gold * 2
        <- aside
        {lamp:
          * block -> hub
        }
        * {lamp} {gold > 0 and bag ? rope} plain -> hub
        * {gold > 3} built {gold} -> hub
        * {rich()} called -> hub
        * {twice > 5} local -> hub
        * {lamp or gold > 5 and bag ? key} either -> hub
        + stay
          * * {lamp} deep -> hub
          * * back -> hub
        * -> END
        == aside
        * once -> hub
        * {gold == 2} thread -> hub
        == function rich()
        ~ return gold > 10
        """;
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("hub.ink"), source));
    HiddenChoices hidden = new HiddenChoices(new Layout(story));
    Playthrough play = engine.load(story).start();
    play.choose(0);
    assertThat(hidden.of(play))
        .map(HiddenChoicesTest::describe)
        .containsExactlyInAnyOrder(
            "once [] taken",
            "thread [gold == 2]",
            "block [lamp]",
            "plain [lamp, bag ? rope]",
            "built {gold} [gold > 3]",
            "called [rich()]",
            "local [twice > 5]",
            "either [lamp or gold > 5 and bag ? key]");
    play.choose(0);
    assertThat(hidden.of(play)).map(HiddenChoicesTest::describe).containsExactly("deep [lamp]");
  }
}
