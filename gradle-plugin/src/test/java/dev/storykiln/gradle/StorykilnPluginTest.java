package dev.storykiln.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.storykiln.compiler.Output;
import dev.storykiln.tools.files.Resources;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs real Gradle, always with the configuration cache, and with deprecations as failures. */
class StorykilnPluginTest {
  private static final String STARTER = "src/main/stories/starter.ink";
  private static final String ENDING = "You are inside as the first drops hit the roof.";
  private static final String ATTIC =
      """
      {"location_id": "attic", "locations": {"attic": {"description": "Dust.", "image_id": "dust"}}}
      """;

  private GradleProject project;

  @BeforeAll
  static void lookForGradle() {
    if (GradleProject.GRADLE.isEmpty()) {
      assertThat(Boolean.getBoolean("gradle.required")).as("Gradle is required").isFalse();
      System.out.println("Skipping the Gradle plugin's tests: there is no gradle on the PATH.");
    }
  }

  @AfterAll
  static void stopGradle() throws Exception {
    if (GradleProject.GRADLE.isPresent()) {
      GradleProject.stopDaemon();
    }
  }

  @BeforeEach
  void init(@TempDir Path parent) throws Exception {
    assumeTrue(GradleProject.GRADLE.isPresent(), "there is no gradle on the PATH");
    project = GradleProject.init(parent);
  }

  @Test
  void anExportIsMadeOnRequestAndThenUpToDate() throws Exception {
    assertThat(project.builds("exportStories")).contains("Exported starter");
    assertThat(project.file("build/web/starter/index.html")).content(UTF_8).contains("takeTurn");
    assertThat(project.builds("exportStories"))
        .contains("Configuration cache entry reused", ":exportStories UP-TO-DATE");
  }

  @Test
  void theStarterBuildsAndPlaysAndThenHasNothingToDo() throws Exception {
    assertThat(project.builds("build"))
        .contains(
            "Compiled 1 story into package com.example.my_game.stories",
            "Walkthroughs: 1 passed, 0 failed",
            "starter: proved")
        .doesNotContainIgnoringCase("warning");
    assertThat(project.builds("build"))
        .contains(
            "Configuration cache entry reused",
            ":compileStories UP-TO-DATE",
            ":testStories UP-TO-DATE",
            ":checkStories UP-TO-DATE",
            ":jar UP-TO-DATE");
    assertThat(project.builds("run", "-q")).contains(ENDING);

    project.append("build.gradle", "compileStories { pseudoLocale = true }\n");
    project.edit(
        "src/main/java/com/example/my_game/Main.java",
        "    Scanner input",
        "System.out.println(play.story().locales()); Scanner input");
    assertThat(project.builds("run", "-q")).contains("[en_XA]");
    project.append("build.gradle", "compileStories { minimumCoverage = 101 }\n");
    assertThat(project.fails("classes")).contains("from 0 to 100 percent");
  }

  @Test
  void theJarFollowsEachEdit() throws Exception {
    project.append("src/main/resources/" + Output.SERVICE_FILE, "org.example.Own # mine");
    project.append("src/main/stories/attic.json", ATTIC);
    project.append("src/main/stories/images/dust.svg", "<svg/>");
    String stories = "com/example/my_game/stories/";
    project.builds("jar");
    try (FileSystem jar = jar()) {
      assertThat(jar.getPath(stories + "Attic-assets/0-dust.svg")).hasContent("<svg/>");
      assertThat(jar.getPath(stories + "Attic.class")).exists();
    }

    Files.delete(project.file("src/main/stories/attic.json"));
    assertThat(project.builds("jar")).contains("entry reused", "Compiled 1 story");
    try (FileSystem jar = jar()) {
      assertThat(jar.getPath(stories)).isDirectoryNotContaining("glob:**Attic*");
      assertThat(Files.readAllLines(jar.getPath(Output.SERVICE_FILE)))
          .containsExactly("com.example.my_game.stories.Starter_Story", "org.example.Own");
    }

    project.append(
        "src/main/java/Key.java",
        "class Key { Object flag = com.example.my_game.stories.Starter.Flags.HAS_KEY; }");
    project.builds("jar");
    project.edit(STARTER, "has_key", "holds_key");
    assertThat(project.fails("jar")).contains("cannot find symbol", "HAS_KEY");
  }

  @Test
  void eachKindOfFaultFailsItsTask() throws Exception {
    project.edit("src/main/stories/starter.win.walk", "at shed", "at garden");
    assertThat(project.fails("test")).contains("starter.win.walk:11:1: ", "0 passed, 1 failed");
    project.append(
        "src/main/stories/loop.json",
        """
        {"location_id": "a", "locations": {
          "a": {"choices": [{"id": "pit", "description": "Jump."}, {"id": "home", "description": "Go."}]},
          "pit": {"choices": [{"id": "pit", "description": "Wait."}]},
          "home": {}}}
        """);
    project.append("released/gone.ha", "END");
    project.append("build.gradle", "checkStories { since.from('released') }\n");
    assertThat(project.fails("checkStories"))
        .contains("trap: ", "no story is called \"gone\" any more", "2 stories fail the check");
    project.builds("checkStories", "--story", "starter");
    project.append("src/main/stories/bad.ha", "GOTO nowhere");
    assertThat(project.fails("classes"))
        .contains(project.file("src/main/stories/bad.ha") + ":1:6: ", "The stories have 1 error")
        .doesNotContain("Exception");
    project.append("build.gradle", "storykiln { sourceDirectory = file('absent') }\n");
    assertThat(project.builds("compileStories")).contains("There is no story in ");
    project.append("build.gradle", "storykiln { failOnWarning = true }\n");
    assertThat(project.fails("compileStories")).contains("1 warning, and failOnWarning is set");
  }

  @Test
  void filesOutsideTheFolderCountAsInputs() throws Exception {
    project.append("tale/main.ha", "@A says \"Hello.\" END");
    project.append("build.gradle", "storykiln { sourceDirectory = file('tale') }\n");
    assertThat(project.builds("testStories")).contains("0 passed");
    project.append("tale.walk", "shows Hello.");
    assertThat(project.builds("testStories")).contains("entry reused", "1 passed");
    assertThat(project.builds("testStories")).contains(":testStories UP-TO-DATE");
    project.edit("tale.walk", "Hello", "Adieu");
    assertThat(project.fails("testStories")).contains("1 failed");
  }

  @Test
  void aNamedModuleInKotlinScriptServesAnotherProject() throws Exception {
    project.append("settings.gradle", "include 'core'\n");
    project.edit("build.gradle", "id 'dev.storykiln' version", "// ");
    project.append("build.gradle", "dependencies { implementation project(':core') }\n");
    project.append(
        "core/build.gradle.kts",
        """
        plugins {
            `java-library`
            id("dev.storykiln") version "%s"
        }
        repositories { mavenLocal(); mavenCentral() }
        storykiln {
            sourceDirectory = file("../src/main/stories")
            packageName = "com.example.my_game.stories"
        }
        java { withSourcesJar(); withJavadocJar() }
        tasks.compileJava { options.release = 11 }
        tasks.checkStories { timeLimit = 30 }
        """
            .formatted(Resources.version()));
    project.append(
        "core/src/main/java/module-info.java",
        """
        /** The stories. */
        module core {
          requires transitive dev.storykiln.runtime;
          exports com.example.my_game.stories;
          provides dev.storykiln.runtime.Story with com.example.my_game.stories.Starter;
        }
        """);
    project.append("src/main/java/module-info.java", "module game { requires core; }");
    project.append("build.gradle", "application { mainModule = 'game' }\n");
    project.edit(
        "src/main/java/com/example/my_game/Main.java",
        "Starter.story()",
        "dev.storykiln.runtime.Stories.find(Starter.story().id()).get()");
    assertThat(project.builds(":core:build", "run"))
        .contains(":core:javadoc", ENDING)
        .doesNotContainIgnoringCase("warning");
  }

  private FileSystem jar() throws Exception {
    return FileSystems.newFileSystem(project.file("build/libs/my-game-1.0-SNAPSHOT.jar"));
  }
}
