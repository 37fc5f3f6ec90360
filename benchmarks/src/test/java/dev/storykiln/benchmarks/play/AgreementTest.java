package dev.storykiln.benchmarks.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgreementTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "maze-30",
        "market-30",
        "world-30",
        "drama-30",
        "lighthouse",
        "weatherworks",
        "lost-property"
      })
  void everyEngineShowsTheRecordedScreens(String name) throws IOException {
    Workspace workspace = new Workspace(folder, 7, 6);
    Sample sample = Sample.named(name);
    Walk walk = workspace.walk(sample);
    assertThat(walk.visitedShare()).isBetween(sample.size() == 0 ? 0.3 : 0.9, 1.0);
    for (Contender engine : Contender.values()) {
      if (engine.plays(sample)) {
        Replayer player = engine.open(workspace, sample);
        walk.proofread(player);
        player.start();
        for (int batch = 0; batch < walk.batches(); batch += 2) {
          walk.step(player, batch);
          walk.stepAndRead(player, batch + 1);
        }
      }
    }
  }

  @Test
  void oneChangedWordIsNoticed() throws IOException {
    Sample maze = Sample.named("maze-30");
    Walk walk = new Workspace(folder, 7, 1).walk(maze);
    Workspace edited = new Workspace(folder, 7, 1);
    Path source = edited.source(maze);
    Files.writeString(source, Files.readString(source).replace("gives way", "gives out"));
    Replayer player = Contender.COMPILED.open(edited, maze);
    assertThatIllegalStateException().isThrownBy(() -> walk.proofread(player));
  }

  @Test
  void otherMenusAreNoticed() throws IOException {
    Walk walk = new Workspace(folder, 7, 1).walk(Sample.named("maze-30"));
    Replayer alwaysThree = new StubbornPlayer();
    assertThatIllegalStateException().isThrownBy(() -> walk.step(alwaysThree, 0));
    assertThatIllegalStateException().isThrownBy(() -> walk.stepAndRead(alwaysThree, 0));
  }

  private static final class StubbornPlayer implements Replayer {
    @Override
    public void start() {}

    @Override
    public void choose(int index) {}

    @Override
    public int choiceCount() {
      return 3;
    }

    @Override
    public String choiceText(int index) {
      return "Wait.";
    }

    @Override
    public int lineCount() {
      return 1;
    }

    @Override
    public String lineText(int index) {
      return "Nothing happens.";
    }
  }
}
