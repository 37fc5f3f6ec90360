package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InkTranslationTest {
  @TempDir Path folder;

  private Desk write(String ink) {
    return new Desk(Fixtures.write(folder.resolve("s.ink"), ink));
  }

  /** Takes sources and their French in turns, which must be all the story's units. */
  private Desk translated(String ink, String... pairs) throws IOException {
    Map<String, String> french = new HashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      french.put(pairs[i], pairs[i + 1]);
    }
    Desk desk = write(ink);
    List<String> sources = new ArrayList<>();
    desk.type(
        "fr",
        source -> {
          sources.add(source);
          return french.getOrDefault(source, "");
        });
    assertThat(sources).containsExactlyInAnyOrderElementsOf(french.keySet());
    return desk;
  }

  private static void inFrench(Desk desk, Consumer<Playthrough> test) {
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(Fixtures.read(desk.story())).start(1);
      play.setLocale(Locale.FRENCH);
      test.accept(play);
    }
  }

  @Test
  void valuesAndBranchesMove() throws IOException {
    Desk desk =
        translated(
            """
            VAR hue = "red"
            VAR none = ""
            LIST pets = (cat), dog
            The {hue} {pets} ran{hue == "blue": home| away}, {&once|again}.
            {none}{hue} or {none} not \\{so\\}
            """,
            "red",
            "rouge",
            "cat",
            "chat",
            "dog",
            "chien",
            "The {hue} {pets} ran<1> home</1><2> away</2>, <3>once</3><4>again</4>.",
            "<3>Une fois</3><4>Encore</4>, l'{pets} {hue} <1>rentra</1><2>s'enfuit</2>.",
            "{none}{hue} or {none_2} not \\{so\\}",
            "\\{pas\\} {none_2}{hue}{none}");

    assertThat(desk.french()).isEqualTo("Une fois, l'chat rouge s'enfuit.\n{pas} rouge");
    assertThat(desk.textIn("en")).isEqualTo("The red cat ran away, once.\nred or not {so}");
  }

  @Test
  void whatFunctionsPrintMovesWithTheirValue() throws IOException {
    Desk desk =
        translated(
            """
            {nest(2)} sleeps beside {nest(1)}
            Before {two()} after.
            == function nest(n)
            {n == 0:egg|box of {nest(n - 1)}}
            == function two
            one
            two
            """,
            "{nest} sleeps beside {nest_2}",
            "Près de ({nest_2}) dort ({nest})",
            "<1>egg</1><2>box of {nest}</2>",
            "<1>œuf</1><2>{nest} en boîte</2>",
            "Before {two} after.",
            "Avant {two} après.",
            "one",
            "un",
            "two",
            "deux");

    assertThat(desk.french())
        .isEqualTo("Près de (œuf en boîte) dort (œuf en boîte en boîte)\nAvant un\ndeux après.");
  }

  @Test
  void aLineOfValuesAloneIsAUnitToo() throws IOException {
    Desk desk =
        translated(
            """
            {pair("red", "hat")}, {pair("", "hat")}
            == function pair(hue, thing)
            {hue} {thing}
            """,
            "{pair}, {pair_2}",
            "{pair} ; {pair_2}",
            "{hue} {thing}",
            "{thing} {hue}",
            "red",
            "rouge",
            "hat",
            "chapeau");

    assertThat(desk.french()).isEqualTo("chapeau rouge ; chapeau");
  }

  @Test
  void gluedLinesAreUnitsOfTheirOwnAndKeepTheirOrder() throws IOException {
    Desk desk =
        translated(
            """
            VAR n = 2
            We ran {n} <>
            {n} miles {n > 1:and fell -> home} in vain.
            == home
            at home. -> END
            """,
            "We ran {n}",
            "{n} courses",
            "{n} miles <1>and fell </1>",
            "de milles {n} <1>et chute </1>",
            "in vain.",
            "en vain.",
            "at home.",
            "chez nous.");

    assertThat(desk.french()).isEqualTo("2 courses de milles 2 et chute chez nous.");
    assertThat(desk.extract().content())
        .contains("It is glued to the text after it.", "&lt;1&gt; shows if n &gt; 1.");
  }

  @Test
  void aSeamHasTheSourcesSpacesAndThoseThatAreEscaped() throws IOException {
    Desk desk =
        translated(
            "Wait\n{true: <>ing}\n<>!", "Wait", "Atten", "<1>ing</1>", "<1>te</1>", "!", "\\ !");

    assertThat(desk.french()).isEqualTo("Attente !");
  }

  @Test
  void aChoiceIsWholeAsOfferedAndAsEchoed() throws IOException {
    Desk desk =
        translated(
            """
            VAR n = 2
            * "I am tired[."]," I said {n} times. -> END
            * Pay {n} now
              -> END
            * [Go] -> END
            """,
            "\"I am tired.\"",
            "« Je suis las. »",
            "\"I am tired,\" I said {n} times.",
            "{n} fois, je dis : « Je suis las. »",
            "Pay {n} now",
            "Vite, payer {n}",
            "Go",
            "Partir");

    inFrench(
        desk,
        play -> {
          assertThat(List.of(play.choiceText(0), play.choiceText(1), play.choiceText(2)))
              .containsExactly("« Je suis las. »", "Vite, payer 2", "Partir");
          Playthrough other = play.copy();
          play.choose(0);
          other.choose(1);
          assertThat(play.text()).isEqualTo("2 fois, je dis : « Je suis las. »");
          assertThat(other.text()).isEqualTo("Vite, payer 2");
        });
  }

  @Test
  void stringsAreComparedAndHandedToTheGameAsWritten() throws IOException {
    Desk desk =
        translated(
            """
            EXTERNAL ring(what)
            VAR tool = "key"
            VAR kit = ""
            ~ kit = "old {tool}"
            ~ ring(tool)
            {kit == "old key":An {kit}.} # icon {kit}
            """,
            "key",
            "clé",
            "old {tool}",
            "{tool} usée",
            "<1>An {kit}.</1>",
            "<1>Une {kit}.</1>");

    inFrench(
        desk,
        play -> {
          assertThat(play.text()).isEqualTo("Une clé usée.");
          assertThat(play.cueArguments(0)).containsExactly("key");
          assertThat(play.lineTags(1)).containsExactly("icon old key");
          assertThat(play.globals().get("kit")).isEqualTo("old key");
        });
  }

  @Test
  void aSelectMayUseAGlobalThatTheLineDoesNotShow() throws IOException {
    Desk desk =
        translated(
            "VAR sex = \"f\"\nVAR bold = true\nYou came.\n* [Ready] -> END",
            "You came.",
            "Tu es {sex, select, f {venue} other {venu}}.",
            "Ready",
            "{bold, select, true {Prêt !} other {Prêt ?}}");

    inFrench(
        desk,
        play -> {
          assertThat(play.text() + play.choiceText(0)).isEqualTo("Tu es venue.Prêt !");
          play.globals().set("sex", "m");
          play.setFlag("bold", false);
          assertThat(play.text() + play.choiceText(0)).isEqualTo("Tu es venu.Prêt ?");
        });
  }

  @Test
  void aReaderSwitchesOnAnyLineAndSavesMoveBetweenBuilds() throws IOException {
    String ink =
        "VAR n = 2\nFirst.\nCoins: {n}\n~ n++\nNow {n > 0:{n}|none} here.\n+ [On] Last {n} of all. -> END";
    Story bare = Engine.values()[0].load(Fixtures.read(write(ink).story()));
    Desk desk =
        translated(
            ink,
            "First.",
            "Un.",
            "Coins: {n}",
            "{n} pièces",
            "Now <1>{n}</1><2>none</2> here.",
            "Ici <1>{n}</1><2>rien</2>.",
            "On",
            "Suite",
            "Last {n} of all.",
            "{n} enfin.");

    for (Engine engine : Engine.values()) {
      Story story = engine.load(Fixtures.read(desk.story()));
      Playthrough reader = story.start(new Setup().lineByLine());
      reader.nextLine();
      assertThat(reader.text()).isEqualTo("Coins: 2");
      reader = story.restore(reader.save(), new Setup().lineByLine());
      reader.setLocale(Locale.FRENCH);
      assertThat(reader.text()).isEqualTo("2 pièces");
      reader.nextLine();
      assertThat(reader.text()).isEqualTo("Ici 3.");

      List<Object> notes = new ArrayList<>();
      assertThat(bare.restore(story.start(1).save(), notes::add).text())
          .isEqualTo("First.\nCoins: 2\nNow 3 here.");
      Playthrough older = story.restore(bare.start(1).save(), notes::add);
      older.setLocale(Locale.FRENCH);
      assertThat(older.text()).isEqualTo("Un.\nCoins: 2\nNow 3 here.");
      older.choose(0);
      assertThat(older.text()).isEqualTo("3 enfin.");
      assertThat(notes).isEmpty();
    }
  }

  @Test
  void commentsTagsIdsAndTheTitleReachTheTranslator() throws IOException {
    Desk desk =
        translated(
            """
            # title: Bees
            # description: A hum.
            -> yard
            == yard
            // She is joking.
            Fine. # mood: dry # line:a1 // Not the weather.
            Plain {1}.
            -> END
            """,
            "Bees",
            "Abeilles",
            "A hum.",
            "Un bourdon.",
            "Fine.",
            "Bien.",
            "Plain {value}.",
            "Simple {value}.");

    assertThat(desk.extract().content())
        .contains(
            "<trans-unit id=\"a1\"",
            "<trans-unit id=\"yard/2\"",
            "Plain <ph id=\"value\">{value}</ph>.",
            "Comment: She is joking. Not the weather.",
            "#mood: dry #line:a1");
    assertThat(desk.extract().changed()).isFalse();
    inFrench(
        desk,
        play -> {
          assertThat(List.of(play.lineId(0), play.lineId(1))).containsExactly("a1", "yard/2");
          assertThat(play.story().title(Locale.CANADA_FRENCH)).isEqualTo("Abeilles");
          assertThat(play.story().description(Locale.FRENCH)).isEqualTo("Un bourdon.");
          assertThat(play.story().title(Locale.GERMAN)).isEqualTo("Bees");
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <1>x {n}                 | lacks a closing "</1>"
          x</1> {n}                | has "</1>" with no "<1>" before it
          <1><2>x</1></2> {n}      | has "</1>" where "</2>" is due
          <1>x</1><2>y</2> {m}     | has the code "{m}", which its source lacks
          <3>x</3>                 | has the code "<3>", which its source lacks
          <1>x</1><2>y</2> {n      | has a "{" that is no part of a value, a plural or a select
          <1>x</1><2>y</2>         | drops "{n}", which its source shows
          <1>x</1> {n}             | drops "<2>", which its source shows
          {n, plural, one {#}}     | has no case "other" for "n"
          {n, plural, un {#}}      | has the unknown plural case "un"
          {n, plural, other {#}    | lacks a closing "}" after the cases for "n"
          """)
  void aFaultyCodeIsNamed(String target, String message) throws IOException {
    write("VAR n = 1\n{n: a|b} {n}").type("fr", source -> target);

    assertThat(Compilation.of(List.of(folder)).diagnostics())
        .singleElement()
        .satisfies(fault -> assertThat(fault.message()).isEqualTo("this translation " + message))
        .satisfies(fault -> assertThat(fault.span().text()).startsWith("<target"));
  }

  @Test
  void aRewordedLineKeepsItsTranslationForReview() throws IOException {
    Desk desk = translated("VAR n = 1\nI see {n} birds.", "I see {n} birds.", "{n} oiseaux.");
    write("VAR n = 1\nI see {n} small birds.");

    assertThat(desk.french()).isEqualTo("I see 1 small birds.");
    assertThat(Files.readString(desk.extract().file())).contains("\"needs-adaptation\">{n} ois");
  }

  @Test
  void thePseudoLocaleKeepsTheCodes() {
    Desk desk = write("VAR n = 1\nGo {n} {n: up|down} \\{x\\}");
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(PseudoLocale.addTo(Fixtures.read(desk.story()))).start(1);
      play.setLocale(PseudoLocale.LOCALE);
      assertThat(play.text()).isEqualTo("[Ĝö 1 ûþ {ẋ} ····]");
    }
  }
}
