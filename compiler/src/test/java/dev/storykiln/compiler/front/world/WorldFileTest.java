package dev.storykiln.compiler.front.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldFileTest {
  private static final Path EXAMPLES = Path.of("src/test/resources/examples/world");
  private static final String ADVENTURE =
      "export const stories = {scenes: {location_id: 'a', locations: {a: {title: 'scenes = 2'}}}};";

  @TempDir Path folder;

  private Compilation compile(String name, String text) {
    return Compilation.of(List.of(Fixtures.write(folder.resolve(name), text)));
  }

  private Playthrough start(String text) {
    Path file = Fixtures.write(folder.resolve("world.js"), text);
    return Engine.INTERPRETED.load(Fixtures.read(file)).start(1);
  }

  @Test
  void aGameworldFileIsNamedAfterItsFolder() {
    assertThat(compile("old mill/GameWorld.JS", "scenes = [{id: 'a'}]").stories())
        .extracting(StoryIr::id)
        .containsExactly("old mill");
  }

  @Test
  void aMissingCommaIsNamed() {
    assertThat(Fixtures.rendered(compile("a.js", "export const stories = {a: {locations: {} {")))
        .contains("expected \",\" or \"}\"");
  }

  @Test
  void anAdventureMayBeCalledScenes() {
    assertThat(compile("a.js", ADVENTURE).stories())
        .extracting(StoryIr::id)
        .containsExactly("scenes");
  }

  @Test
  void ordinaryFilesGiveTheSameStory() throws IOException {
    String clean = Files.readString(EXAMPLES.resolve("as-written/gameworld.js"));
    String expected = Screens.describe(start(clean));
    for (String saved :
        List.of(
            "\uFEFF" + clean,
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            clean.replace("  ", "\t").replace(";\n", ";\n \n\n").strip(),
            clean.replace("'oar'", "' oar\u00A0'").replace("['slip']", "[' slip']"))) {
      assertThat(Screens.describe(start(saved))).isEqualTo(expected);
    }
  }

  @Test
  void idsMayBeInAnyScriptOrDifferOnlyByCase() {
    Playthrough play =
        start(
            """
            scenes = [{id: '大厅', exits: ['class', 'Class'], objects: ['灯']}, {id: 'class'}, {id: 'Class'}]
            objects = [{id: '灯', type: ['lock'], code: ['START_EVENT\u3000亮']}]
            """);
    Moves.make(play, "take:灯");
    Moves.make(play, "go:Class");
    assertThat(List.of(play.location(), play.inventory(), play.events()))
        .isEqualTo(List.of("Class", List.of("灯"), List.of("亮")));
  }

  @Test
  void everyPrefixGivesAStoryOrADiagnostic() throws IOException {
    String whole = Files.readString(EXAMPLES.resolve("as-written/gameworld.js"));
    for (int end = 0; end < whole.length(); end = whole.offsetByCodePoints(end, 1)) {
      Compilation result = compile("cut.js", whole.substring(0, end));
      assertThat(result.stories().isEmpty())
          .as("%d characters", end)
          .isEqualTo(Fixtures.rendered(result).contains("error: "));
    }
  }

  @Test
  void textMayHaveThousandsOfTerms() {
    String sum = "'a'" + " + 'b'".repeat(30_000);
    assertThat(start("scenes = [{id: 'a', description: " + sum + "}]").text())
        .isEqualTo("a" + "b".repeat(30_000));
  }

  @Test
  void nestingIsLimited() {
    for (String pair : List.of("[]", "()")) {
      for (int depth : List.of(200, 201, 100_000)) {
        String nested = pair.substring(0, 1).repeat(depth) + 1 + pair.substring(1).repeat(depth);
        String report =
            Fixtures.rendered(compile("a.js", "scenes = [{id: 1}]\n$schema = " + nested));
        assertThat(report.contains(Limits.TOO_DEEP)).as(pair + depth).isEqualTo(depth > 200);
        assertThat(report.isEmpty()).as(pair + depth).isEqualTo(depth == 200);
      }
    }
  }

  @Test
  void choicesTellTheHostTheirVerbsAndSubjects() throws IOException {
    Playthrough play = start(Files.readString(EXAMPLES.resolve("things.json")));
    assertThat(IntStream.range(0, 4).mapToObj(i -> play.choiceVerb(i) + play.choiceSubjects(i)))
        .containsExactly("go[street]", "take[jar]", "use[coin, machine]", "act[clerk, say_hello]");
    assertThat(play.itemTitle("coin")).isEqualTo("the coin");
  }
}
