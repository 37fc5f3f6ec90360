package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command line tells an author of the saves of an earlier version. */
class CheckSinceTest {
  private static final String INN =
      """
      VAR gold = 0
      VAR key = false
      -> hall
      === hall
      + [Work]
        ~ gold += 5
      - -> cellar
      === cellar
      It is dark.
      + [Wait] -> cellar
      + [Leave] -> END
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Run since(String edited) throws IOException {
    return Run.of("check", write("new/inn.ink", edited), "--since", write("old/inn.ink", INN));
  }

  @Test
  void aHarmlessPatchPassesAgainstAJar() throws IOException {
    Path jar = folder.resolve("inn.jar");
    assertThat(Run.of("compile", write("old/inn.ink", INN), "-o", jar).exitCode()).isZero();
    Run run =
        Run.of("check", write("new/inn.ink", INN.replace("dark", "very dark")), "--since", jar);
    assertThat(run.exitCode()).as(run.err()).isNotEqualTo(1);
    assertThat(run.out()).contains("0 with notes, and 0 not at all");
  }

  @Test
  void droppedStateIsNamedWithTheRenameThatKeepsIt() throws IOException {
    Run run = since(INN.replace("gold", "coins"));
    assertThat(run.exitCode()).isNotEqualTo(1);
    assertThat(run.err())
        .contains("warning: dropped: the variable gold is gone", "// renamed: gold -> ");
    assertThat(since("// renamed: gold -> coins\n" + INN.replace("gold", "coins")).err())
        .doesNotContain("dropped");
  }

  @Test
  void aRefusalFailsAndSaysHowToMakeTheSave() throws IOException {
    Run run = since(INN.substring(0, INN.indexOf("- -> cellar")) + "- -> END\n");
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("error: refused:", "at cellar (inn.ink:10", "--choose '1'");
  }

  @Test
  void aSaveThatCanNoLongerEndFails() throws IOException {
    Run run =
        since(INN.replace("+= 5", "+= 5\n  ~ key = true").replace("[Leave]", "{key} [Leave]"));

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("stranded: a game saved at \"cellar\" can no longer reach");
  }

  @Test
  void aChangedIdAndAMissingVersionAreNamed() throws IOException {
    Path renamed = write("pub.ink", INN);
    Run run = Run.of("check", renamed, "--since", write("old/inn.ink", INN));
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("no story is called \"inn\" any more");
    assertThat(Run.of("check", renamed, "--since", folder.resolve("none")).exitCode()).isEqualTo(2);
  }

  @Test
  void aWalkthroughStartsFromAnOldSave() throws IOException {
    Path edited = write("new/inn.ink", INN.replace("dark", "very dark"));
    Run.of(
        "play", write("old/inn.ink", INN), "--choose", "1", "--save", folder.resolve("new/1.save"));
    write("new/inn.old.walk", "load 1.save\nshows very dark\n$gold = 5\n> Leave\nended\n");
    Run run = Run.of("test", edited);
    assertThat(run.err()).contains("1 passed, 0 failed");
    write("new/inn.old.walk", "load 2.save\nended\n");
    assertThat(Run.of("test", edited).err()).contains("cannot read 2.save", "inn.old.walk:1:");
    write("new/inn.old.walk", "load inn.ink/1.save\nended\n");
    assertThat(Run.of("test", edited).err()).contains("cannot read inn.ink/1.save");
  }

  @Test
  void aSaveThatCannotBeWrittenIsReportedBeforePlay() throws IOException {
    Path story = write("inn.ink", INN);
    Run run = Run.typing("1\n", "play", story, "--save", story.resolve("a.save"));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("cannot write");
  }
}
