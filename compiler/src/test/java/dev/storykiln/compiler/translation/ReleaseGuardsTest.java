package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseGuardsTest {
  @TempDir Path folder;

  private List<String> shortfalls(int percent) {
    return RequiredCoverage.shortfalls(Compilation.of(List.of(folder)).stories(), percent).stream()
        .map(each -> each.span().line() + " " + each.message())
        .toList();
  }

  @Test
  void aCoverageCountsWhatPlayersReadInEveryStory() throws IOException {
    Desk desk = new Desk(folder.resolve("a.ha")).write("TIM One.", "TIM Two.", "TIM Three.");
    desk.translate(source -> source.equals("Two.") ? "" : "Oui.");
    Fixtures.write(
        folder.resolve("a.fr-CA.xlf"),
        Desk.xliff(
            "<trans-unit id='a/2'><source>Two.</source><target>Deux.</target></trans-unit>"));

    assertThat(shortfalls(66)).isEmpty();
    assertThat(shortfalls(67))
        .containsExactly("2 a in fr: 2 of 3 texts translated (66%), but 67% is required");

    new Desk(folder.resolve("b.ha")).write("TIM Four.");
    assertThat(shortfalls(0)).isEmpty();
    assertThat(shortfalls(1)).hasSize(2).allMatch(line -> line.startsWith("1 b in fr"));
    assertThatIllegalArgumentException().isThrownBy(() -> shortfalls(101));
  }

  @ParameterizedTest
  @CsvSource({
    "'Go, $tim.name!', '[Ĝö, $tim.name! ···]'",
    "' a$n. ', ' [å$n. ·] '",
    "<b>$$x $5</b>, [<b>$$x $5</b> ·]",
    "${n}th, [${n}ţĥ ·]",
    "有$金币, [有$金币 ·]"
  })
  void thePseudoLocaleChangesOnlyProse(String source, String expected) {
    assertThat(PseudoLocale.translate(source)).isEqualTo(expected);
  }

  @Test
  void thePseudoLocaleCoversAStoryAndComesOnlyWhenAskedFor() {
    Fixtures.write(folder.resolve("s/characters.json"), "{\"tim\": {\"name\": \"Tim\"}}");
    Fixtures.write(
        folder.resolve("s/main.ha"),
        "$n = 2\n@TIM says \"$tim.name has $n\"\nchoice \"Go\" {}\nEND");
    StoryIr story = PseudoLocale.addTo(PseudoLocale.addTo(Fixtures.read(folder.resolve("s"))));

    assertThat(Coverage.of(story)).containsExactly(new Coverage("s", PseudoLocale.LOCALE, 3, 3));
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story).start(1);
      play.setLocale(PseudoLocale.LOCALE);
      assertThat(play.text()).isEqualTo("[[Ţîɱ ·] ĥåš 2 ····]");
      play.setLocale(Locale.US);
      assertThat(play.text()).isEqualTo("Tim has 2");
    }
  }
}
