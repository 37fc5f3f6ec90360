package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveNote;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Opens the saves of every released format. A folder under {@code saves} holds one version's, each
 * beside the story that wrote it. They are never rewritten: a later release must read them as they
 * are.
 */
class ReleasedSavesTest {
  private static final Path SAVES = Path.of("src/test/resources/saves");

  @ParameterizedTest
  @CsvSource({
    "1, cove.json",
    "1, mill.json",
    "1, inn.ha",
    "2, cove.json",
    "2, mill.json",
    "2, inn.ha",
    "2, fair.ink"
  })
  void opensWholeAndPlaysOn(String version, String file, @TempDir Path folder) throws IOException {
    Path source = SAVES.resolve(version).resolve(file);
    byte[] save = Files.readAllBytes(Path.of(source + ".save"));
    // A flag more shifts every number, so the second story can be opened only by what the save
    // describes.
    Path edited =
        Fixtures.write(
            folder.resolve(file),
            file.endsWith(".ink")
                ? "VAR extra = false\n" + Files.readString(source)
                : Files.readString(source).replaceFirst("opened", "!extra && opened"));
    for (Engine engine : Engine.values()) {
      for (Path story : List.of(source, edited)) {
        List<SaveNote> notes = new ArrayList<>();
        Playthrough play = engine.load(Fixtures.read(story)).restore(save, notes::add);
        assertThat(notes).isEmpty();
        StringBuilder screens = new StringBuilder(Screens.describe(play));
        for (int step = 0; step < 3 && !play.ended(); step++) {
          play.choose(0);
          screens.append(Screens.describe(play));
        }
        assertThat(screens).hasToString(Files.readString(Path.of(source + ".screens")));
      }
    }
  }
}
