package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlayCommandTest {
  static final Path DOCK = Path.of("src/test/resources/stories/dock.json");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void printsOneLineOfJsonForEachScreen(Engine engine) {
    String moves = "dock/1, set:invited=true,roll:12,1";
    Run run = Run.of("play", DOCK, "--json", "--engine", engine, "--choose", moves);
    assertThat(run.exitCode()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out().lines()).hasSize(4);
    assertThat(run.out().lines().toList().get(0)).contains("crate.\",\"tags\":[\"loud\"]}");
    assertThat(run.out().lines().toList().get(1))
        .startsWith(
            """
            {"story":"dock","format":"adventure","location":"dock","title":"Dock","image":"7",\
            "tags":["outside"],"text":"You open it.\\nYour ship has landed.",\
            "lines":[{"text":"You open it."},{"text":"Your ship has landed."}],\
            "choices":[{"id":"dock/3","text":"Share out."}],"ended":false,"flags":["p_open"],\
            "variables":{""")
        .contains("\"treasures\":3", "\"berth\":0");
    assertThat(run.out().lines().toList().get(3))
        .contains("Berth 12.", "\"choices\":[],\"ended\":true,\"ending\":\"win\"");
  }

  @Test
  void anEmptyListShowsTheFirstScreenAndReadsNothing() {
    assertThat(Run.typing("1\n", "play", DOCK, "--json", "--choose", "").out().lines()).hasSize(1);
  }

  @Test
  void aProgramCanTypeTheMoves() {
    assertThat(Run.typing("\uFEFF1\r\n\nset:invited=true", "play", DOCK, "--json"))
        .isEqualTo(Run.of("play", DOCK, "--json", "--choose", "1,set:invited=true"));
  }

  @Test
  void aSeedRepeatsAGame() {
    String moves = "--choose=set:invited=true,2";
    assertThat(Run.of("play", DOCK, moves, "--seed", -5))
        .isEqualTo(Run.of("play", DOCK, moves, "--seed", -5, "--engine", "interpreted"))
        .isNotEqualTo(Run.of("play", DOCK, moves, "--seed", 6));
  }

  @Test
  void aPersonCanSlipAndStopTyping() {
    Run run = Run.typing("9\n\n 1 \n", "play", DOCK);
    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .contains("That is not a choice here.")
        .endsWith(
            """
            Dock

            You open it.

            Your ship has landed.

            Treasures: 3 of 3

              1. Share out.

            >\s
            """);
  }

  @Test
  void aPersonCanRestartAndQuit() {
    assertThat(Run.typing("1\nRESTART\nQUIT\n1\n", "play", DOCK).out())
        .containsSubsequence("3 of 3", "0 of 3")
        .containsOnlyOnce("You open it.");
  }

  @Test
  void severalStoriesAreOfferedToAPersonAndListedForAScript() throws IOException {
    Files.copy(DOCK, folder.resolve("a.json"));
    Files.writeString(folder.resolve("b.json"), Files.readString(DOCK).replace("ship", "raft"));
    assertThat(Run.typing("3\nb\n", "play", folder).out())
        .containsSubsequence("1. The Dock (a)", "2. The Dock (b)", "from 1 to 2", "Your raft");
    assertThat(Run.of("play", folder, "--json"))
        .isEqualTo(new Run(2, "", "error: pick a story with --story: a, b\n"));
    assertThat(Run.of("play", folder, "--json", "--story", "b").out()).contains("Your raft");
  }

  @Test
  void storiesAreOfferedInTheLanguageAskedFor() {
    Run run = Run.typing("quit\n", "play", Path.of("../stories/src/main/stories"), "--locale=fr");
    assertThat(run.out()).contains("La Cape des ténèbres (cloak)", "Trois pièces", "Telling the");
  }

  @ParameterizedTest
  @CsvSource({
    "--choose=2, 1, dock.json:17",
    "--choose=7, 2, is not a choice at dock",
    "--choose=set:nothing=true, 2, nothing",
    "--choose=roll:x, 2, is not a whole number",
    "--story=dok, 2, only dock",
    "--story=caf\uFFFD, 2, LC_ALL=C.UTF-8",
    "--locale=?, 2, is not a language tag",
    "--locale=pt_BR, 0, has no pt_BR translation",
    "--seed=x, 2, --seed",
    "--engine=steam, 2, steam",
    "--jsno, 2, --json"
  })
  void explainsWhatIsWrong(String option, int exitCode, String message) {
    Run run = Run.of("play", DOCK, option);
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.err()).contains(message).doesNotContain("Exception");
  }

  @Test
  void aStoryInPlaceOfACommandIsToldHowToPlayIt() {
    Run run = Run.of("tale.ink");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("storykiln play tale.ink").doesNotContain("Did you mean");
  }

  @ParameterizedTest
  @CsvSource({"--json", "--seed=1"})
  void aStoryCannotDriveTheTerminal(String mode) throws IOException {
    String codes = "\\u001b[2J\\u009b\\r\\u007f\\u0007";
    Path story = folder.resolve("codes.json");
    Files.writeString(
        story, Files.readString(DOCK).replace("Dock", codes).replace("the crate", codes));
    assertThat(Run.of("play", story, mode).out())
        .contains("[2J")
        .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
  }
}
