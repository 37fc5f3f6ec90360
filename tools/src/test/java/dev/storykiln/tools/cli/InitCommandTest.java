package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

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
    assertThat(project.resolve(".mvn")).as("the mark of a root for Maven 4").isNotEmptyDirectory();
    Run run = Run.of("play", project.resolve("src/main/stories"), "--choose", "1,1");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).endsWith("The end.\n");
  }

  @Test
  void givesAnInkStoryWithAWalkthroughAndTheSchemasOfTheJsonFormats() {
    Run.of("init", folder);
    Path story = folder.resolve("src/main/stories/starter.ink");

    assertThat(folder.resolve("src/main/schemas/adventure.schema.json"))
        .content()
        .contains("Storykiln Adventure");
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

  @Test
  void makesAGradleProjectUnlessItWouldHideOne() throws IOException {
    Path kotlin = Files.createFile(folder.resolve("build.gradle.kts"));
    assertThat(Run.of("init", folder, "--gradle").err()).contains(kotlin + " exists already");
    Files.delete(kotlin);
    assertThat(Run.of("init", folder, "--gradle").err()).contains("gradle build");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(".gitignore", "build.gradle", "settings.gradle", "src");
    assertThat(folder.resolve("build.gradle")).content().doesNotContain("@");
  }

  @Test
  void aFailedRunTakesBackWhatItWrote() throws IOException {
    Path main = Files.createDirectories(folder.resolve("src/main"));
    Files.createFile(main.resolve("schemas"));
    assertThat(Run.of("init", folder).err()).contains("schemas is in the way");
    assertThat(folder.toFile().list()).containsExactly("src");
    assertThat(main.toFile().list()).containsExactly("schemas");
  }

  @Test
  void finishesWhatAKilledRunBegan() throws IOException {
    Run.of("init", folder);
    assertThat(Run.of("init", folder).exitCode()).isEqualTo(2);
    Files.delete(folder.resolve("pom.xml"));
    assertThat(Run.of("init", folder).exitCode()).isZero();
    assertThat(folder.resolve("pom.xml")).isNotEmptyFile();
  }
}
