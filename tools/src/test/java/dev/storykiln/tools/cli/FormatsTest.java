package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What each format adds to a screen. */
class FormatsTest {
  private static String play(String story, Engine engine, String moves, String mode) {
    String source = "src/test/resources/stories/" + story;
    return Run.of("play", source, "--engine", engine, "--choose", moves, mode).out();
  }

  @ParameterizedTest
  @EnumSource
  void aWorldHasInventoryEventsAndHealth(Engine engine) {
    assertThat(play("porch.js", engine, "take:key", "--json"))
        .containsSubsequence(
            "\"verb\":\"take\",\"subjects\":[\"key\"]",
            "\"inventory\":[],",
            "\"inventory\":[\"key\"],\"events\":[\"rain\"],\"health\":\"5/10\"}\n");
    assertThat(play("porch.js", engine, "take:key", "--seed=1"))
        .contains("Health: 5/10  |  Carrying: the key");
  }

  @ParameterizedTest
  @EnumSource
  void inkHasValuesOfEveryTypeAndNothingOfAnotherFormat(Engine engine) {
    assertThat(play("inn.ink", engine, "set:name=\"Bo, Jr.\",goto:inn", "--json"))
        .contains("{\"text\":\"Hello, Bo, Jr..\",\"tags\":[\"warm\"]}")
        .endsWith(
            """
            "flags":["brave"],"variables":{"bag":["rope","lamp"],"name":"Bo, Jr.","speed":0.1,\
            "treasures":3,"home":"inn","brave":true}}
            """);
    assertThat(play("inn.ink", engine, "set:brave=false,2", "--seed=1"))
        .startsWith("\nHello, Ann.\n\n  1. Sleep\n  2. Wander\n")
        .endsWith("It is dark.\n\nThe story has run out of content here.\nThe end.\n");
  }

  @ParameterizedTest
  @EnumSource
  void aScriptHasSpeakersCuesAndAStage(Engine engine) {
    assertThat(play("rain.ha", engine, "", "--json"))
        .contains(
            """
            "lines":[{"cue":"scene","value":"porch"},{"speaker":"narrator","text":"Rain."},\
            {"cue":"change","character":"tim","attribute":"hair","value":"wet"},\
            {"speaker":"tim","text":"Please?","tags":["sad"]},\
            {"cue":"emit","value":"knock","arguments":["3"]}]""",
            "\"backdrop\":\"porch\"",
            "\"hair\":\"wet\"");
    assertThat(play("rain.ha", engine, "", "--seed=1"))
        .containsIgnoringCase("[porch]\n\nRain.\n\nTim: Please?\n\nThe end.\n");
  }
}
