package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Trace;
import dev.storykiln.compiler.ir.StoryIr;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code check} and {@code map}. */
class CheckCommandTest {
  private static final String WELL =
      """
      {"location_id": "yard", "locations": {
        "yard": {"choices": [
          {"id": "yard", "description": "Take the key.", "result": "key", "once": true},
          {"id": "yard", "description": "Drop it down the well.", "condition": "key", "result": "%s"},
          {"id": "home", "description": "Unlock the door.", "condition": "key"},
          {"id": "yard", "description": "Wait.", "result": "waited"}]},
        "home": {}}}
      """;

  @TempDir Path folder;

  @Test
  void aSoundStoryGetsItsWalkthroughs() throws IOException {
    assertThat(Run.of("check", story("well", "")))
        .isEqualTo(new Run(0, "well: proved sound; 1 ending\n  win  home: --choose 1,2\n", ""));
  }

  @Test
  void aLongPathIsSpreadOverArgumentsThatPlayJoins() throws IOException {
    List<String> moves = new ArrayList<>(Collections.nCopies(5000, "2"));
    moves.addAll(List.of("1", "2"));
    String[] options = new Trace(moves).options().split(" ");
    assertThat(options).hasSize(4).endsWith("--choose", "1,2");
    Run play =
        Run.of("play", story("well", ""), "--json", options[0], options[1], options[2], options[3]);
    assertThat(play.out()).hasLineCount(moves.size() + 1).contains("\"location\":\"home\"");
  }

  @Test
  void aTrapFailsWithAPathThatPlayFollows() throws IOException {
    Path story = story("well", "!key");
    Run check = Run.of("check", story, "--json");
    assertThat(check.exitCode()).isEqualTo(1);
    assertThat(check.err())
        .startsWith("error: trap: no ending can be reached after the choice \"Drop it down")
        .contains("well.json:4:", "--story well --choose 1,1\n");
    assertThat(check.out())
        .startsWith(
            "{\"story\":\"well\",\"complete\":true,\"findings\":"
                + "[{\"kind\":\"trap\",\"location\":\"yard\",\"path\":[1,1],\"choice\":\"yard/2\"")
        .hasLineCount(1);
    assertThat(Run.of("play", story, "--json", "--choose", "1,1").out().lines().toList().get(2))
        .contains("Wait.")
        .doesNotContain("Unlock", "Take");
  }

  @Test
  void aGoalChangesWhatWins() throws IOException {
    Run run = Run.of("check", story("well", ""), "--goal", "waited");
    assertThat(run.out()).contains("win  yard: --choose 2\n", "lose home: --choose 1,2\n");
    assertThat(Run.of("check", folder, "--goal", "key &&").err()).contains("--goal:1:");
  }

  @Test
  void notProvedHasItsOwnExitCodeUnlessAnotherStoryFails() throws IOException {
    Files.writeString(
        folder.resolve("deep.ha"),
        "top: choice \"In\" { CALL sub } or \"Out\" { }\nEND\n"
            + "sub: choice \"In\" { CALL sub } or \"Out\" { }\nRETURN\n");
    Run run = Run.of("check", folder);
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out())
        .startsWith("deep: not proved, because it cannot follow the recursion at deep.ha:3");
    story("well", "!key");
    assertThat(Run.of("check", folder, "--time-limit", "2").exitCode()).isEqualTo(1);
    assertThat(Run.of("check", folder, "--story", "deep", "--time-limit", "1").exitCode())
        .isEqualTo(3);
  }

  @Test
  void aLongCheckPrintsEachFindingOnceAndATerminalShowsItsProgress() throws Exception {
    StoryIr story = Compilation.of(List.of(story("well", "!key"))).stories().get(0);
    Finding trap =
        Checker.check(story, Engine.INTERPRETED.load(story), Duration.ofMinutes(1), status -> {})
            .findings()
            .get(0);
    for (boolean isTerminal : List.of(true, false)) {
      StringWriter err = new StringWriter();
      BufferedReader in = new BufferedReader(new StringReader(""));
      Terminal terminal =
          new Terminal(
              in, new PrintWriter(new StringWriter()), new PrintWriter(err), 60, isTerminal);
      CheckPrinter patient = new CheckPrinter(terminal, story, Duration.ofDays(1));
      patient.found(trap);
      patient.progress("playing, 1 s");
      assertThat(err.toString())
          .isEqualTo(isTerminal ? "\r\033[KChecking \"well\": playing, 1 s" : "");
      CheckPrinter prompt = new CheckPrinter(terminal, story, Duration.ZERO);
      prompt.found(trap);
      prompt.progress("playing, 3 s");
      assertThat(err.toString()).contains("error: trap: ");
      prompt.print(trap);
      assertThat(err.toString()).containsOnlyOnce("error: trap: ");
    }
  }

  @Test
  void aCheckHasAMinuteAndAMapTenSeconds() {
    assertThat(Run.of("check", "--help").out()).containsIgnoringWhitespaces("(default: 60)");
    assertThat(Run.of("map", "--help").out()).containsIgnoringWhitespaces("(default: 10)");
  }

  @Test
  void aMapTakesAGoalAndAStory() throws IOException {
    story("well", "");
    story("other", "");
    assertThat(
            Run.of("map", folder, "--story", "well", "--goal", "waited", "--time-limit", "30")
                .out())
        .contains("losing ending");
  }

  @Test
  void aMapGoesToAFileOrToStandardOutput() throws IOException {
    Path story = story("well", "!key");
    Run run = Run.of("map", story);
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).startsWith("<svg ").contains("data-location=\"yard\"", "trap, start");
    assertThat(Run.of("map", story, "-o", folder.resolve("map.dot")).out()).isEmpty();
    assertThat(folder.resolve("map.dot")).hasContent(Run.of("map", story, "--format", "dot").out());
    assertThat(folder.resolve("map.dot")).content().startsWith("digraph {");
  }

  @Test
  void wrongCallsAreRefused() throws IOException {
    Path story = story("well", "");
    assertThat(Run.of("check").exitCode()).isEqualTo(2);
    assertThat(Run.of("check", story, "--time-limit", "0").exitCode()).isEqualTo(2);
    assertThat(Run.of("map", story, "-o", story).exitCode()).isEqualTo(2);
    assertThat(story).content().contains("Take the key.");
    story("other", "");
    assertThat(Run.of("map", folder).err()).contains("pick a story with --story: other, well");
  }

  private Path story(String id, String dropping) throws IOException {
    return Files.writeString(folder.resolve(id + ".json"), WELL.formatted(dropping));
  }
}
