package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
  private static final String STORY =
      """
      choice "Wait" { $waited += 1 }
      or "Go" { }
      @NARRATOR says "Waited $waited."
      END
      """;

  @TempDir Path folder;

  @Test
  void runsWhatPlayRecordedUntilTheStoryChanges() throws IOException {
    Path story = Files.writeString(folder.resolve("bus.ha"), STORY);
    Path typed = folder.resolve("typed.walk");
    assertThat(Run.of("test", story).err()).contains("there is no .walk file");

    Run.typing("7\nrestart\n1\n", "play", story, "--seed", 3, "--record", typed);
    Run.of("play", story, "--choose", "2", "--record", folder.resolve("listed.walk"));

    assertThat(typed)
        .hasContent(
            "story bus\nseed 3\n\nat bus\n> restart\n> Wait\n\nshows Waited 1.\n$waited = 1\nended\n");
    assertThat(Run.of("test", story))
        .isEqualTo(new Run(0, "", "Walkthroughs: 2 passed, 0 failed\n"));

    Files.writeString(story, STORY.replace("+= 1", "+= 2"));
    Run changed = Run.of("test", story, typed);
    assertThat(changed.exitCode()).isEqualTo(1);
    assertThat(changed.err())
        .contains("typed.walk:8:1", "shows \"Waited 2.\"", "0 passed, 1 failed");
  }

  @Test
  void recordsOverNoFile() throws IOException {
    Path story = Files.writeString(folder.resolve("bus.ha"), STORY);

    assertThat(Run.of("play", story, "--choose", "1", "--record", story).exitCode()).isEqualTo(2);
    assertThat(story).hasContent(STORY);
  }
}
