package dev.storykiln.tools.cli;

import static dev.storykiln.tools.cli.PlayCommandTest.DOCK;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileCommandTest {
  @TempDir Path folder;
  private Path jar;

  @BeforeEach
  void nameTheJar() {
    jar = folder.resolve("café noir #1/story.jar");
  }

  @Test
  void aJarPlaysAsItsSourceDoes() {
    assertThat(Run.of("compile", DOCK, "-o", jar, "--package", "a.b"))
        .isEqualTo(new Run(0, "", "Compiled dock to class a.b.Dock in " + jar + "\n"));
    assertThat(Run.of("play", jar, "--json", "--choose", 1))
        .isEqualTo(Run.of("play", DOCK, "--json", "--choose", 1));
    assertThat(jar.getParent().toFile().list()).containsExactly("story.jar");
    assertThat(Run.of("play", jar, "--engine", "interpreted").err()).contains("compiled already");
  }

  @Test
  void theBytesDependOnNeitherFolderNorTimeZone() throws IOException {
    Path other = folder.resolve("other.jar");
    Run.of("compile", DOCK, "-o", jar);
    TimeZone zone = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
      Run.of("compile", Files.copy(DOCK, folder.resolve("dock.json")), "-o", other);
    } finally {
      TimeZone.setDefault(zone);
    }
    assertThat(other).hasSameBinaryContentAs(jar);
  }

  @Test
  void aFaultyStoryLeavesTheOldJar() throws IOException {
    Path old = Files.writeString(folder.resolve("old.jar"), "old");
    Path story = folder.resolve("dock.json");
    Files.writeString(story, Files.readString(DOCK).replace("\"id\": \"ship", "\"id\": \"shp"));
    Run run = Run.of("compile", story, "-o", old);
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains(story + ":16:", "did you mean \"ship\"?");
    assertThat(old).hasContent("old");
  }

  @Test
  void aSourceWithNoStoryIsAtFault() throws IOException {
    assertThat(Run.of("compile", folder, "-o", jar))
        .isEqualTo(new Run(1, "", "error: there is no story in " + folder + "\n"));
    Run run = Run.of("play", Files.writeString(folder.resolve("text.jar"), "text"));
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).startsWith("error: cannot read");
  }

  @Test
  void wrongCallsWriteNothing() throws IOException {
    Path story = Files.copy(DOCK, folder.resolve("dock.json"));
    assertThat(
            new Run[] {
              Run.of(),
              Run.of("complie"),
              Run.of("play"),
              Run.of("compile", story),
              Run.of("compile", story, "-o", story),
              Run.of("compile", story, "-o", story.resolve("inside.jar")),
              Run.of("compile", story, "-o", jar, "--package", "a.class"),
              Run.of("compile", folder.resolve("absent.json"), "-o", jar)
            })
        .allSatisfy(
            run -> {
              assertThat(run.exitCode()).isEqualTo(2);
              assertThat(run.out()).isEmpty();
              assertThat(run.err()).isNotEmpty().doesNotContain("Exception");
            });
    assertThat(folder.toFile().list()).containsExactly("dock.json");
    assertThat(story).hasSameBinaryContentAs(DOCK);
  }

  @Test
  void helpAndVersionGoToStandardOutput() {
    assertThat(Run.of("--help").out()).contains("compile", "play", "init");
    assertThat(Run.of("compile", "--help").out()).contains("storykiln compile", "--package");
    assertThat(Run.of("--version").out()).matches("Storykiln \\d.*\n");
  }
}
