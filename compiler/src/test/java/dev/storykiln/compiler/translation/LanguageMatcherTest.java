package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.spi.LanguageMatcher;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageMatcherTest {
  @ParameterizedTest
  @CsvSource({
    "fr, de fr-FR, fr-FR",
    "fr, fr-BE fr-FR, fr-FR",
    "fr-CA, fr-BE fr-FR, fr-FR",
    "fr-CA, fr-FR fr, fr",
    "fr-Latn-CA-u-nu-latn, fr fr-CA, fr-CA",
    "es-MX, es es-419 es-ES, es-419",
    "es-MX, es-AR es-ES, es-AR",
    "es, es-419 es-ES, es-ES",
    "pt, pt-PT pt-BR, pt-BR",
    "pt-AO, pt pt-PT, pt-PT",
    "en-AU, en-GB en-US, en-GB",
    "en-CA, en-GB en-US, en-US",
    "zh-HK, zh zh-CN zh-TW, zh-TW",
    "zh-MO, zh-HK zh-TW, zh-HK",
    "zh-Hant, zh-HK zh-TW, zh-TW",
    "zh-TW, zh-Hant-TW zh-TW, zh-TW",
    "zh-Hans-HK, zh-HK zh, zh",
    "zh-TW, zh zh-CN zh-Hans,",
    "zh, zh-TW zh-Hant,",
    "sr-Latn, sr sr-RS,",
    "sr-ME, sr sr-Latn, sr-Latn",
    "ru-Cyrl-KZ, ru, ru",
    "hi, hi-Latn,",
    "nb, nn nb-NO, nb-NO",
    "no, nn nb-NO, nb-NO",
    "nn-NO, nb-NO nn, nn",
    "nn, no, no",
    "tl, fil, fil",
    "ca-ES, ca-ES-valencia ca, ca",
    "ca-ES-valencia, ca ca-valencia ca-ES, ca-valencia",
    "de-CH-1901, de de-CH, de-CH",
    "en, en-XA,",
    "en-XA, en en-XA, en-XA",
    "sq, sq-XK, sq-XK",
    "fi, fil,",
    "und, en,"
  })
  void picksTheNearestInAnyOrder(String wanted, String available, String expected) {
    String[] tags = available.split(" ");
    for (int turn = 0; turn < tags.length; turn++) {
      int index = LanguageMatcher.nearest(wanted, tags);
      assertThat(index < 0 ? null : tags[index]).isEqualTo(expected);
      Collections.rotate(Arrays.asList(tags), 1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "es-MX, es es-419 es-AR es-ES es-MX, es-MX es-419 es es-ES",
    "fr, fr fr-CA, fr",
    "en-GB, en-AU en-GB, en-GB",
    "zh-HK, zh zh-HK zh-TW, zh-HK zh-TW"
  })
  void aChainGrowsMoreGeneral(String wanted, String available, String expected) {
    String[] tags = available.split(" ");
    assertThat(LanguageMatcher.chain(wanted, tags).stream().map(index -> tags[index]))
        .containsExactly(expected.split(" "));
  }

  @Test
  void bothEnginesFollowIt(@TempDir Path folder) {
    Desk desk = new Desk(folder.resolve("s.ha")).write("TIM 1", "TIM 2");
    List<String> tags = List.of("fr-FR", "fr-CA");
    for (int line = 1; line <= 2; line++) {
      String tag = tags.get(line - 1);
      String unit = "<trans-unit id='s/%d'><source>%d</source><target>%s</target></trans-unit>";
      Fixtures.write(
          folder.resolve("s." + tag + ".xlf"), Desk.xliff(unit.formatted(line, line, tag)));
    }

    assertThat(desk.textIn("fr")).isEqualTo("fr-FR\n2");
    assertThat(desk.textIn("fr-CA")).isEqualTo("fr-FR\nfr-CA");
    assertThat(desk.textIn("fr-Arab")).isEqualTo("1\n2");
  }
}
