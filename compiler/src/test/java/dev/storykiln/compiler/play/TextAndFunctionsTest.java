package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text variables and functions of the game, in the formats that share one expression language. */
@ParameterizedClass
@EnumSource(Engine.class)
class TextAndFunctionsTest {
  private static final String EXTERNAL =
      """
      "external": {"$name": "text", "$level": [3, 9], "skill(stat: text, bonus: number)": [0, 20],
        "weather()": "text", "shake(strength: number, what: text)": "nothing"}
      """;
  private static final String EFFECT =
      "$roll = skill('climb', skill($name, 12884901888)) - skill('swim', -1)"
          + " && $sky = weather() && shake($roll + 12884901888, $sky)";
  private static final String LINE = "${name}s roll is $roll under a $sky sky.";

  @Parameter Engine engine;
  @TempDir Path folder;

  private final List<String> calls = new ArrayList<>();
  private long climb = 17;

  private Story story(String format) {
    String text =
        switch (format) {
          case "adventure.json" ->
              """
              {%s, "location_id": "a", "locations": {"a": {"choices": [
                {"id": "a", "condition": "$name != ''", "result": "%s", "response": "%s"}]}}}
              """
                  .formatted(EXTERNAL, EFFECT, LINE);
          case "world.json" ->
              """
              {%s, "scenes": [{"id": "a", "chars": ["c"], "events": [{"id": "e", "msg": "%3$s"}]}],
               "chars": [{"id": "c", "actions": [
                 {"id": "try", "condition": "$name != ''", "code": ["%2$s", "START_EVENT e"]}]}]}
              """
                  .formatted(EXTERNAL, EFFECT, LINE);
          default -> {
            Fixtures.write(folder.resolve("about.json"), "{" + EXTERNAL + "}");
            yield """
                a: choice "Try" if $name != "" { %s @NARRATOR says "%s" GOTO a } or "Stop" { END }
                """
                .formatted(EFFECT, LINE);
          }
        };
    return engine.load(Fixtures.read(Fixtures.write(folder.resolve(format), text)));
  }

  private Setup answers() {
    return new Setup()
        .set("$name", "Ada")
        .query(
            "skill",
            arguments -> {
              calls.add("skill" + arguments);
              return arguments.get(0).equals("climb") ? climb : 2;
            })
        .query("weather", arguments -> "$level");
  }

  @ParameterizedTest
  @ValueSource(strings = {"adventure.json", "world.json", "main.ha"})
  void callsRunInOrderAndWhatTheGameWritesStaysText(String format) {
    Playthrough play =
        story(format).start(answers().action("shake", arguments -> calls.add("shake" + arguments)));

    play.choose(0);

    assertThat(calls)
        .containsExactly(
            "skill[Ada, 12884901888]",
            "skill[climb, 2]",
            "skill[swim, -1]",
            "shake[12884901903, $level]");
    assertThat(play.text()).contains("Adas roll is 15 under a $level sky.");
    assertThat(play.variable("level")).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"adventure.json", "world.json", "main.ha"})
  void choicesFollowAWrittenTextWhichARestartKeeps(String format) {
    Playthrough play = story(format).start();
    int before = play.choiceCount();

    play.globals().set("$name", "Bo");
    play.restart();

    assertThat(play.choiceCount()).isEqualTo(before + 1);
    assertThat(play.globals().get("$name")).isEqualTo("Bo");
    assertThatThrownBy(() -> play.globals().set("$name", 5))
        .hasMessage("$name must be a string, not 5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"adventure.json", "world.json", "main.ha"})
  void aSaveKeepsTextsAndTheCueOfAnUnboundFunction(String format) {
    Story story = story(format);
    Playthrough play = story.start(answers());
    play.choose(0);

    Playthrough restored = story.restore(play.save());

    assertThat(Screens.describe(restored))
        .isEqualTo(Screens.describe(play))
        .contains("12884901903");
    assertThat(restored.globals().get("$name")).isEqualTo("Ada");
  }

  @Test
  void anUnboundFunctionIsACueIfItGivesNothingAndOtherwiseAnError() {
    Playthrough play = story("main.ha").start(answers());
    play.choose(0);
    assertThat(play.cue(0).value()).isEqualTo("shake");
    assertThat(play.cueArguments(0)).containsExactly("12884901903", "$level");

    Playthrough unbound = story("main.ha").start(new Setup().set("$name", "Ada"));
    assertThatThrownBy(() -> unbound.choose(0))
        .isInstanceOf(StoryException.class)
        .hasMessageContaining("has not bound the function skill");
  }

  @Test
  void anAnswerOutOfRangeTakesTheMoveBack() {
    climb = 21;
    Playthrough play = story("adventure.json").start(answers());

    assertThatThrownBy(() -> play.choose(0))
        .hasMessage("the answer of skill must be from 0 to 20, not 21");
    assertThat(play.variable("roll")).isZero();
  }

  @Test
  void writingNoHealthLosesUntilItIsWrittenBack() {
    String world =
        """
        {"health": 5, "scenes": [{"id": "a", "exits": ["b"]}, {"id": "b", "ending": "win"}]}
        """;
    Story story = engine.load(Fixtures.read(Fixtures.write(folder.resolve("w.json"), world)));
    Playthrough play = story.start();

    play.setVariable("health", 0);
    assertThat(play.ended()).isTrue();
    assertThat(play.ending()).isEqualTo("lose");
    assertThat(story.restore(play.save()).ending()).isEqualTo("lose");

    play.setVariable("health", 1);
    assertThat(play.ending()).isEmpty();
    play.choose(0);
    play.setVariable("health", 0);
    assertThat(play.ending()).isEqualTo("win");
  }
}
