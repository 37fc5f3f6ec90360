package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveNote;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary patches, each a folder with an old and a new version. */
class PatchesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          next-episode     | 1        | ''   | true  | 1) Ride on [chapter2/1] 2) Stay [chapter2/2] state: $gold=100
          yes-no           | ''       | ''   | false | 1) Yes, gladly [inn/3] 2) No, thanks [inn/4] state: $gold=100
          replays-label    | 1        | 1    | false | Mind the step. 1) Continue [quay/3] state: $gold=10
          call-added       | ''       | 1    | true  | You win the lottery! 1) Leave [shop/1] state: $gold=100
          once-punctuation | 3        | ''   | false | map. [hub/1] 2) Ask about her past. [hub/2] 3) Leave.
          typo-loses-line  | 1        | ''   | false | guard: Who goes there? 1) Friend
          new-stat         | 1        | 1    | false | 1) Walk [camp/1] 2) Home [camp/2] state: $hp=10
          moved-object     | take:gem | go:b | false | 1) Go to a [go:a] state: $turns=2 $gold=50 inventory: gem
          lone-to-folder   | 1        | ''   | false | state: $n=1
          call-renamed     | 1        | 2    | true  | 1) Shop [world/1]
          """)
  void goesOnRightly(String name, String before, String after, boolean noted, String screen)
      throws IOException {
    for (Engine engine : Engine.values()) {
      byte[] save = Moves.replay(load(name, "old", engine), 1, Moves.split(before)).save();
      List<SaveNote> notes = new ArrayList<>();
      Playthrough play = load(name, "new", engine).restore(save, notes::add);
      Moves.split(after).forEach(move -> Moves.make(play, move));
      assertThat(Screens.describe(play).replaceAll("\\s+", " ")).contains(screen);
      assertThat(!notes.isEmpty()).as("%s", notes).isEqualTo(noted);
    }
  }

  private static Story load(String name, String version, Engine engine) throws IOException {
    try (Stream<Path> only = Files.list(Path.of("src/test/resources/patches", name, version))) {
      return engine.load(Fixtures.read(only.findFirst().orElseThrow()));
    }
  }
}
