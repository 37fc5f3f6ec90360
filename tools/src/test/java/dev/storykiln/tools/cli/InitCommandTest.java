package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"Île & <Mer>, ile-mer", "物語, game"})
  void namesTheProjectAfterItsFolder(String name, String artifact) throws IOException {
    Path project = folder.resolve(name);
    assertThat(Run.of("init", project).exitCode()).isZero();
    assertThat(Files.readString(project.resolve("pom.xml")))
        .contains("<artifactId>" + artifact + "</artifactId>")
        .doesNotContain("@");
    Run run = Run.of("play", project.resolve("src/main/stories"), "--choose", "1,1");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).endsWith("The end.\n");
  }

  @Test
  void givesTheStoryAWalkthroughAndASchema() throws IOException {
    Run.of("init", folder);
    Path story = folder.resolve("src/main/stories/starter.json");
    String schema = new ObjectMapper().readTree(story.toFile()).get("$schema").asText();

    assertThat(story.resolveSibling(schema)).content().contains("Storykiln Adventure");
    assertThat(Run.of("test", story).err()).isEqualTo("Walkthroughs: 1 passed, 0 failed\n");
  }

  @Test
  void overwritesNothing() throws IOException {
    Path ignored = Files.writeString(folder.resolve(".gitignore"), "mine");
    Path pom = Files.writeString(folder.resolve("pom.xml"), "mine");
    assertThat(Run.of("init", folder).exitCode()).isEqualTo(2);
    assertThat(pom).hasContent("mine");
    assertThat(folder.resolve("src")).doesNotExist();
    Files.delete(pom);
    assertThat(Run.of("init", folder).exitCode()).isZero();
    assertThat(ignored).hasContent("mine");
  }

  @Test
  void refusesAGroupThatMavenWould() {
    assertThat(Run.of("init", folder, "--group", "<a>").exitCode()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }
}
