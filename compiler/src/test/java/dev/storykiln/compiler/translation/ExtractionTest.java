package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomAdventure;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomScript;
import dev.storykiln.compiler.support.RandomWorld;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtractionTest {
  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void sitDown() {
    desk = new Desk(folder.resolve("é tale.ha"));
  }

  private Path translateAs(String... targets) throws IOException {
    Iterator<String> next = List.of(targets).iterator();
    return desk.translate(source -> next.next());
  }

  @Test
  void writesSpeakerAndPlaceAndThenChangesNothing() throws IOException {
    assertThat(desk.write("TIM <Fish> & 🐟\u0007", "TIM  ").extract().content())
        .isEqualTo(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
              <file original="é tale" datatype="plaintext" source-language="en" target-language="fr">
                <body>
                  <trans-unit id="é tale/1" xml:space="preserve">
                    <source>&lt;Fish&gt; &amp; 🐟\uFFFD</source>
                    <target state="new"></target>
                    <context-group purpose="information">
                      <context context-type="x-place">é tale</context>
                      <context context-type="x-speaker">tim</context>
                    </context-group>
                    <note from="developer">Place: é tale. Speaker: tim.</note>
                  </trans-unit>
                </body>
              </file>
            </xliff>
            """);
    translateAs("Poisson");
    assertThat(desk.extract().changed()).isFalse();
    assertThat(desk.french()).startsWith("Poisson");
  }

  @Test
  void followsLinesWhoseKeysShiftBeforeAndAfterExtracting() throws IOException {
    desk.write("TIM Ready.", "ANN Ready.", "TIM Right.", "TIM Right.");
    translateAs("Prêt.", "Prête.", "Bon.", "Droite.");

    desk.write("TIM New.", "ANN Ready.", "TIM Ready.", "TIM Right.", "TIM Right.");

    assertThat(desk.french()).isEqualTo("New.\nPrête.\nPrêt.\nBon.\nDroite.");
    assertThat(desk.extract().summary()).endsWith("4 of 5 texts translated (80%)");
    assertThat(desk.french()).isEqualTo("New.\nPrête.\nPrêt.\nBon.\nDroite.");
  }

  @Test
  void holdsBackWhatMayBelongToAnotherLine() throws IOException {
    desk.write("TIM Right.", "TIM Right.", "TIM Ready.");
    translateAs("Bon.", "Droite.", "Prêt.");

    desk.write("TIM Right.", "ANN Ready.");

    assertThat(desk.french()).isEqualTo("Right.\nReady.");
    assertThat(desk.extract().summary()).endsWith("2 to review, 1 kept for removed text");
    assertThat(desk.french()).isEqualTo("Right.\nReady.");
  }

  @Test
  void marksARewordedLineForReviewEvenIfItAlsoMoved() throws IOException {
    desk.write("TIM The door is shut.");
    Path file = translateAs("La porte est close.");

    String content = desk.write("TIM Hello.", "TIM The door is open.").extract().content();

    assertThat(content)
        .containsIgnoringWhitespaces(
            """
            <source>The door is open.</source>
            <target state="needs-adaptation">La porte est close.</target>
            <alt-trans alttranstype="previous-version"><source>The door is shut.</source>""");
    assertThat(desk.french()).isEqualTo("Hello.\nThe door is open.");
    Fixtures.write(
        file, content.replace("needs-adaptation\">La porte est close", "final\">Ouverte"));
    assertThat(desk.french()).isEqualTo("Hello.\nOuverte.");
  }

  @Test
  void keepsAllThatATranslatorAddedThroughRemovalAndReturn() throws IOException {
    desk.write("TIM Stay.", "TIM Go.");
    Path file = translateAs("Reste.", "<g id=\"1\">Va</g>.");
    String[] added = {
      "<note from=\"me\">tu or vous?</note>", "<!-- ask -->", "<t:mark t:by=\"a&#10;b\"></t:mark>"
    };
    Fixtures.write(
        file,
        Files.readString(file)
            .replace("</g>.</target>", "</g>.</target>" + String.join("", added))
            .replace(
                "<body>", "<header><note>Be brief.</note></header><body><group xmlns:t=\"urn:t\">")
            .replace("</body>", "<!-- last --></group></body>"));

    assertThat(desk.write("TIM Stay.").extract().content())
        .contains("id=\"removed:", "translate=\"no\"");
    assertThat(desk.extract().changed()).isFalse();

    assertThat(desk.write("TIM Go.", "TIM Stay.").extract().content())
        .contains(added)
        .contains("<g id=\"1\">Va</g>.", "Be brief.", "xmlns:t=\"urn:t\"", "<!-- last -->")
        .doesNotContain("removed:", "translate=");
    assertThat(desk.french()).isEqualTo("Va.\nReste.");
  }

  @Test
  void refusesAFileThatItCannotRead() {
    List<StoryIr> stories = List.of(Fixtures.read(desk.write("TIM Hi.").story()));
    Fixtures.write(folder.resolve("é tale.fr.xlf"), "<xliff>\n<file>");

    assertThatIOException()
        .isThrownBy(() -> Extraction.of(stories, List.of(Locale.FRENCH), Locale.ENGLISH))
        .withMessageContaining("tale.fr.xlf:2:7: this is not well-formed XML");
  }

  @Test
  void keepsAnIdThatIsAPathInsideTheStorysFolder() throws IOException {
    String pack =
        "{\"../up\": {\"location_id\": \"a\", \"locations\": {\"a\": {\"description\": \"Hi\"}}}}";
    desk = new Desk(Fixtures.write(folder.resolve("pack.json"), pack));

    assertThat(translateAs("Salut")).hasParentRaw(folder);
    assertThat(desk.french()).isEqualTo("Salut");
  }

  @Test
  void offersOnlyTheAttributesThatTextShows() throws IOException {
    desk = new Desk(folder.resolve("stage"));
    Fixtures.write(
        folder.resolve("stage/characters.json"),
        "{\"tim\": {\"name\": \"Tim\", \"hair\": \"dry\", \"mood\": \"glad\"}}");
    Fixtures.write(
        folder.resolve("stage/main.ha"),
        "SCENE porch\n@TIM to left\n@TIM change hair into wet\n@TIM says \"I am $tim.hair.\"\nEND");
    List<String> offered = new ArrayList<>();

    desk.translate(source -> offered.add(source) ? "«" + source + "»" : "");

    assertThat(offered).containsExactlyInAnyOrder("Tim", "dry", "wet", "I am $tim.hair.");
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(Fixtures.read(desk.story())).start();
      play.setLocale(Locale.FRENCH);
      assertThat(play.text()).isEqualTo("«I am «wet».»");
      assertThat(play.characterName("tim")).isEqualTo("«Tim»");
      assertThat(play.attribute("tim", "hair")).isEqualTo("wet");
    }
  }

  @Test
  void noRunOfEditsLosesATranslationOrShowsItAgainstAnotherLine() throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    List<String> done = new ArrayList<>();
    for (int round = 0; round < 40; round++) {
      lines.add(
          random.nextInt(lines.size() + 1),
          (random.nextBoolean() ? "TIM" : "ANN") + " Line " + random.nextInt(9));
      if (random.nextInt(3) == 0 && lines.size() > 1) {
        lines.remove(random.nextInt(lines.size()));
      }
      desk.write(lines.toArray(String[]::new));
      String[] shown = desk.french().split("\n");
      for (int i = 0; i < shown.length; i++) {
        assertThat(shown[i]).startsWith(lines.get(i).substring("TIM ".length()));
      }
      Path file =
          desk.translate(
              source -> {
                done.add(source + " fr" + done.size() + ".");
                return done.get(done.size() - 1);
              });
      assertThat(Files.readString(file)).contains(done);
    }
  }

  /** The translation only adds marks, so without them it must be the story as written. */
  @Test
  void randomStoriesPlayAlikeInEitherLanguageOnEveryEngine() throws IOException {
    for (long seed = 0; seed < 8; seed++) {
      for (Path source :
          List.of(
              RandomAdventure.write(folder.resolve("a" + seed), seed, Reach.BOUNDED),
              RandomWorld.write(folder.resolve("w" + seed), seed, Reach.BOUNDED),
              RandomScript.write(folder.resolve("s" + seed), seed, Reach.BOUNDED))) {
        Story written = Engine.INTERPRETED.load(Fixtures.read(source));
        new Desk(source).translate(text -> "«" + text + "»");
        for (Story translated : Lockstep.everyEngine(Fixtures.read(source))) {
          assertAlike(written.start(seed), translated.start(seed), seed);
        }
      }
    }
  }

  private static void assertAlike(Playthrough written, Playthrough translated, long seed) {
    Random random = new Random(seed);
    for (int step = 0; step < 30; step++) {
      boolean french = step % 3 > 0;
      translated.setLocale(french ? Locale.CANADA_FRENCH : Locale.GERMAN);
      assertThat(Screens.describe(translated).replaceAll("[«»]", ""))
          .isEqualTo(Screens.describe(written));
      assertThat(translated.text().contains("«")).isEqualTo(french && !written.text().isBlank());
      if (written.ended()) {
        written.restart();
        translated.restart();
      } else {
        int choice = random.nextInt(written.choiceCount());
        written.choose(choice);
        translated.choose(choice);
      }
      assertThat(translated.locale()).isEqualTo(french ? Locale.FRENCH : Locale.ROOT);
    }
  }
}
