package dev.storykiln.compiler.front.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  @TempDir Path folder;

  @Test
  void dataNestsUpToTheLimit() {
    int levelsAbove = 5;
    int room = Limits.NESTING - levelsAbove;
    assertThat(messages(withChoice("extra: " + "[".repeat(room) + "]".repeat(room))))
        .containsExactly("unknown field \"extra\" is ignored");
    assertThat(messages(withChoice("extra: " + "[".repeat(room + 1) + "]".repeat(room + 1))))
        .containsExactly(Limits.TOO_DEEP);
    assertThat(messages(withChoice("extra: " + "{a:".repeat(100_000))))
        .containsExactly(Limits.TOO_DEEP);
  }

  @ParameterizedTest
  @CsvSource({"(, $treasures == 0, )", "!, lit, ''", "-, $treasures == 0, ''"})
  void expressionsNestUpToTheLimit(String open, String core, String close) {
    String deepest = open.repeat(Limits.NESTING) + core + close.repeat(Limits.NESTING);
    assertThat(messages(withChoice("result: 'lit', condition: '" + deepest + "'"))).isEmpty();
    for (int more : new int[] {1, 100_000}) {
      String condition = open.repeat(more) + deepest + close.repeat(more);
      assertThat(messages(withChoice("condition: '" + condition + "'")))
          .containsExactly(Limits.TOO_DEEP);
    }
  }

  @Test
  void aLongSumIsNotNesting() {
    StoryIr story = Fixtures.read(withChoice("result: '$n = 0" + "-1".repeat(5_000) + "'"));
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story).start(1);
      play.choose(0);
      assertThat(play.variable("n")).isEqualTo(-5_000);
    }
  }

  @Test
  void everyFaultOfOneLongLineIsPlacedAndShownBriefly() {
    int count = 20_000;
    String choice = "{id:'🏮'}";
    String choices = String.join(",", Collections.nCopies(count, choice));
    List<Diagnostic> faults = Compilation.of(List.of(withChoices(choices))).diagnostics();
    assertThat(faults).hasSize(count);
    int first = faults.get(0).span().column();
    Diagnostic last = faults.get(count - 1);
    int charactersEach = choice.codePointCount(0, choice.length()) + 1;
    assertThat(last.span().column()).isEqualTo(first + (count - 1) * charactersEach);
    assertThat(DiagnosticRenderer.render(last)).hasSizeLessThan(600);
  }

  private Path withChoice(String fields) {
    return withChoices("{id: 'a', " + fields + "}");
  }

  private Path withChoices(String choices) {
    return Fixtures.write(
        folder.resolve("story.json"),
        "{\"location_id\": 'a', \"locations\": {a: {choices: [" + choices + "]}}}");
  }

  private static List<String> messages(Path file) {
    return Compilation.of(List.of(file)).diagnostics().stream().map(Diagnostic::message).toList();
  }
}
