package dev.storykiln.tools.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What both plugins do with the setting {@code since}. */
class CheckGoalTest {
  private static final String INN =
      """
      VAR gold = 0
      -> hall
      === hall
      + [Work]
        ~ gold += 5
      - -> cellar
      === cellar
      It is dark.
      + [Leave] -> END
      """;

  @TempDir Path folder;
  private final List<String> log = new ArrayList<>();

  @BeforeEach
  void release() throws IOException {
    write("old/inn.ink", INN);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private void check(String story, boolean failOnWarning, String since) throws Exception {
    run(new CheckGoal(story, "", 60, false, failOnWarning, folder.resolve(since)));
  }

  private void checkGoal(String goal) throws Exception {
    run(new CheckGoal("", goal, 60, false, true, null));
  }

  private void run(CheckGoal goal) throws Exception {
    goal.run(new StoryFolder(folder.resolve("new"), new BuildLog(log::add, log::add, log::add)));
  }

  @Test
  void droppedStateWarnsUnlessWarningsFail() throws Exception {
    write("new/inn.ink", INN.replace("gold", "coins"));
    check("", false, "old");
    assertThat(log).anyMatch(line -> line.contains("dropped: the variable gold is gone"));
    assertThatThrownBy(() -> check("", true, "old")).hasMessageContaining("dropped: ");
  }

  @Test
  void aRefusedSaveFailsTheBuild() throws Exception {
    write("new/inn.ink", INN.substring(0, INN.indexOf("- -> cellar")) + "- -> END\n");
    assertThatThrownBy(() -> check("", false, "old"))
        .isInstanceOf(GoalException.class)
        .hasMessageContainingAll("1 story fails the check", "refused: ");
  }

  @Test
  void aStoryThatFailsBothWaysCountsOnce() throws Exception {
    write("new/inn.ink", INN.substring(0, INN.indexOf("- -> cellar")));
    assertThatThrownBy(() -> check("", false, "old"))
        .hasMessageContainingAll("1 story fails the check", "stuck: ", "stranded: ");
  }

  @Test
  void aGoalForInkIsWrittenInInk() throws Exception {
    write("new/inn.ink", "VAR paid = true\nVAR name = \"Ada\"\nLIST bag = (rope), lamp\n" + INN);
    checkGoal("gold == 5 and paid && cellar == 1 && name == \"Ada\" && bag ? rope");
    for (String unmet : List.of("gold > 5", "name == \"Bo\"", "bag ? lamp", "not hall")) {
      assertThatThrownBy(() -> checkGoal(unmet)).hasMessageContaining("unwinnable: ");
    }
    for (String wrong : List.of("gould > 5", "gold >", "gold 5", "RANDOM(1, 6) > 3")) {
      assertThatThrownBy(() -> checkGoal(wrong)).hasMessageContaining("--goal:1:");
    }
  }

  @Test
  void aLostIdFailsUnlessAnotherStoryIsPicked() throws Exception {
    write("new/pub.ink", INN);
    assertThatThrownBy(() -> check("", false, "old"))
        .hasMessageContaining("no story is called \"inn\" any more");
    check("pub", false, "old");
    assertThatThrownBy(() -> check("pub", false, "absent"))
        .hasMessageStartingWith("since: there is no file or folder called ");
  }
}
