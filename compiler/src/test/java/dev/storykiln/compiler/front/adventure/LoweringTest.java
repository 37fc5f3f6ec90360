package dev.storykiln.compiler.front.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.IrDump;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a transcript does not show: the IR, and the facts kept for the checker and for saves. */
class LoweringTest {
  private static final Path EXAMPLES = Path.of("src/test/resources/examples");
  private static final Path ENDINGS = EXAMPLES.resolve("adventure/endings.json");

  @ParameterizedTest
  @CsvSource({
    "adventure/published.ts, adventure/published.ir",
    "adventure/once.json, adventure/once.ir",
    "expressions/visits.json, expressions/visits.ir"
  })
  void dumpsTheIr(String source, String dump) throws IOException {
    Snapshots.assertMatches(
        EXAMPLES.resolve(dump), IrDump.of(Fixtures.read(EXAMPLES.resolve(source))));
  }

  @Test
  void theManualsExamplePlays(@TempDir Path folder) throws IOException {
    String page = Files.readString(Path.of("../docs/adventure.md"));
    String example = page.split("```.*", -1)[1];
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("shed.json"), example));
    for (Engine engine : Engine.values()) {
      assertThat(Moves.replay(engine.load(story), 1, List.of("1", "1")).text())
          .isEqualTo("You are in, and 3 coins richer.");
    }
  }

  @Test
  void keepsTheCatalogueEntryAndTheTotal() {
    About about = Fixtures.read(EXAMPLES.resolve("adventure/published.ts")).about();
    assertThat(about.description()).isEqualTo("A short crossing.");
    assertThat(about.treasureTotal().amount()).isEqualTo(3);
  }

  @Test
  void keepsTheGoalAndRenames() {
    About about = Fixtures.read(ENDINGS).about();
    assertThat(IrDump.of(about.goal())).isEqualTo("crowned");
    assertThat(about.renamed()).isEqualTo(Map.of("king", "crowned"));
  }

  @Test
  void aGivenGoalReplacesTheStorysOwn() {
    About about = Compilation.of(List.of(ENDINGS), "$age>1").stories().get(0).about();
    assertThat(IrDump.of(about.goal())).isEqualTo("$age > 1");
  }
}
