package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PluralsTest {
  private static final String COINS =
      "{n, plural, =0 {нет монет} one {# монета} few {# монеты} many {# монет} other {# монеты}}";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(PluralRules.PluralType.class)
  void everyLanguagePicksTheFormThatIcuPicks(PluralRules.PluralType type) {
    List<String> numbers = new ArrayList<>(List.of("0.5", "1.5", "2.1", "0.11", "21.25", "-1"));
    for (int number = 0; number < 125; number++) {
      numbers.add(Integer.toString(number));
    }
    numbers.addAll(List.of("800", "1000", "1011", "40000", "100000", "1000000", "2000001"));
    String ink = "~ say(" + String.join(")\n~ say(", numbers) + ")\n== function say(n)\nIs {n}.";
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("s.ink"), ink));
    String style = type == PluralRules.PluralType.ORDINAL ? "selectordinal" : "plural";
    String target =
        "{n, " + style + ", zero{zero} one{one} two{two} few{few} many{many} other{other}}";
    Map<String, Translation> byRules = new HashMap<>();
    for (ULocale language : PluralRules.getAvailableULocales()) {
      Locale locale = Locale.forLanguageTag(language.toLanguageTag());
      if (!locale.getLanguage().isEmpty()) {
        byRules.putIfAbsent(
            PluralRules.forLocale(locale, type).toString(),
            new Translation(locale, Map.of(story.passages().get(0).text().index(), target)));
      }
    }

    assertThat(byRules).hasSizeGreaterThan(20);
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story.withTranslations(List.copyOf(byRules.values()))).start();
      for (Translation translation : byRules.values()) {
        PluralRules rules = PluralRules.forLocale(translation.locale(), type);
        play.setLocale(translation.locale());
        assertThat(play.text().lines())
            .as(translation.locale().toString())
            .containsExactlyElementsOf(
                numbers.stream().map(each -> rules.select(Double.parseDouble(each))).toList());
      }
    }
  }

  @Test
  void aScriptSelectsByWhatItsLineRecorded() throws IOException {
    Fixtures.write(folder.resolve("s/characters.json"), "{\"tim\": {\"sex\": \"f\"}}");
    Fixtures.write(
        folder.resolve("s/main.ha"),
        """
        @TIM says "$n coins"
        $n = 21
        @TIM says "$n coins"
        $n = 3
        @TIM says "Paid"
        $n = 11
        choice "$n coins" {}
        END
        """);
    Desk desk = new Desk(folder.resolve("s"));
    desk.type(
        "ru",
        source ->
            source.equals("Paid")
                ? "{tim.sex, select, f {Дала} other {Дал}} {так} " + COINS.replace("#", "${n}")
                : COINS);

    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(Fixtures.read(desk.story())).start();
      play.setLanguageTag("ru");
      assertThat(play.text()).isEqualTo("нет монет\n21 монета\nДала {так} 3 монеты");
      assertThat(play.choiceText(0)).isEqualTo("11 монет");
      assertThat(desk.extract().content()).contains("id=\"" + play.lineId(2) + "\"");
    }
  }

  @Test
  void aMissingFormIsNamed() throws IOException {
    new Desk(Fixtures.write(folder.resolve("s.ink"), "VAR n = 1\n{n} coins"))
        .type("ru", source -> "{n, plural, one {# монета} other {# монет}}");

    assertThat(Compilation.of(List.of(folder)).diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("this translation's plural lacks many and few, which ru has");
  }
}
