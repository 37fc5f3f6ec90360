package dev.storykiln.compiler.front;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What authors type by mistake gets a message, and what they type on purpose gets none. */
class MisreadingsTest {
  private static final String DECOMPOSED = "the\u0301";

  @TempDir Path folder;

  private Path write(String name, String text) {
    return Fixtures.write(folder.resolve(name), text);
  }

  private String messages(Path story) {
    return Fixtures.rendered(Compilation.of(List.of(story)));
  }

  /** The same effect, line and tag in each format. Each story reads {@code $gold} and a flag. */
  private List<Path> stories(String effect, String line, String tag) {
    String test = "lantern && $gold > 0";
    String all = "lantern && $gold = 5 && " + effect;
    for (String story : List.of("a", "w", "h")) {
      write(story + "/Music/storm.ogg", "");
    }
    return List.of(
        write(
            "a/a.json",
            """
            {"location_id": "a", "locations": {"a": {"description": "%s", "tags": "%s",
              "choices": [{"id": "a", "result": "%s"}, {"id": "a", "condition": "%s"}]}}}"""
                .formatted(line, tag, all, test)),
        write(
            "w/w.js",
            """
            scenes = [{id: 'a', description: "%s", tags: '%s', chars: 'c'}]
            chars = [{id: 'c', actions: [{id: 'x', code: "%s"}, {id: 'y', condition: '%s'}]}]"""
                .formatted(line, tag, all, test)),
        write(
            "h/main.ha",
            """
            a: @NARRATOR says "%s" #%s
            choice "x" { SET %s GOTO a } or "y" if %s { END }"""
                .formatted(line, tag, all, test)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          $glod -= 1      | x           | x           | did you mean "$gold"?
          lanturn         | x           | x           | did you mean "lantern"?
          x               | $gld coins  | x           | did you mean "$gold"?
          x               | $goldth     | x           | write ${gold}th
          x               | ${silver}   | x           | "${silver}" names no value
          x               | $lantern    | x           | is a flag
          $n = 'is $gold' | $n          | x           | stored as typed
          x               | x           | music:strom | did you mean "storm"?
          not lantern     | x           | x           | write ! for "not"
          x and y         | x           | x           | write && for "and"
          $gold ＝ 1      | x           | x           | full-width ＝
          """)
  void aSlipIsNamedInEveryFormat(String effect, String line, String tag, String message) {
    for (Path story : stories(effect, line, tag)) {
      assertThat(messages(story)).as("%s", story).contains(message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $gold2 = 1                          | $5, $US, $HOME, $$gld and $ | music:storm
          $golf = 1                           | $golf                       | music:Storm.OGG
          lantern2 && only_the_game_reads_it  | $${gold}                    | music:own_tune
          x                                   | $gold\u200Cها               | mood:strom
          """)
  void whatMayBeMeantGetsNoWarningAndSoundsArePacked(String effect, String line, String tag) {
    for (Path story : stories(effect, line, tag)) {
      assertThat(messages(story)).isEmpty();
      StoryIr ir = Fixtures.read(story);
      assertThat(ir.assets()).extracting(Asset::name).containsExactly("Music/storm.ogg");
      assertThat(Engine.INTERPRETED.load(ir).start().text()).doesNotContain("$gold");
    }
  }

  @Test
  void aNameMayHoldAJoinerAndItsAccentsMayBeStoredEitherWay() {
    String effect = "$" + DECOMPOSED + " = 2 && $thé += 1 && $a\u200Cb = 7";
    for (Path story : stories(effect, "$thé $" + DECOMPOSED + " $a\u200Cb", "x")) {
      assertThat(messages(story)).isEmpty();
      for (Engine engine : Engine.values()) {
        Playthrough play = engine.load(Fixtures.read(story)).start();
        play.choose(0);
        assertThat(play.text()).startsWith("3 3 7");
        assertThat(play.variable(DECOMPOSED)).as("the first spelling stands").isEqualTo(3);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a.json | {"location_id": "thé", "locations": {"%s": {"description": "Tea."}}}
          a.ha   | if 1 > 0 { GOTO thé } %s: @thé change thé into Tea @%1$s says "$thé.%1$s." END
          a.js   | scenes = [{id: '%s', events: [{id: 'e', code: 'START_EVENT %1$s'}, {id: 'thé', msg: 'Tea.'}]}]; locat = 'thé'; evnt = 'e'
          """)
  void soMayAnId(String file, String text) {
    Path story = write(file, text.formatted(DECOMPOSED));
    assertThat(messages(story)).isEmpty();
    for (Engine engine : Engine.values()) {
      assertThat(engine.load(Fixtures.read(story)).start().text()).isEqualTo("Tea.");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.json", "a.js", "a.ha"})
  void aPastedMarkdownFenceIsNamed(String file) {
    assertThat(messages(write(file, "```text\n{}\n```\n"))).contains("a Markdown fence");
  }

  @Test
  void inkPacksItsSoundsAndNamesMisspeltFiles() {
    write("Music/act1/storm.ogg", "");
    write("images/yard.svg", "");
    Path story = write("a.ink", "Hi. # IMAGE: images/yrad.svg # music: strom # IMAGE: own.png");
    assertThat(Compilation.of(List.of(story)).diagnostics())
        .extracting(Diagnostic::help)
        .containsExactly("did you mean \"yard.svg\"?", "did you mean \"storm\"?");
    assertThat(Fixtures.read(story).assets())
        .extracting(Asset::name)
        .containsExactly("Music/act1/storm.ogg");
  }

  @Test
  void aMisspeltEventIsNamed() {
    String world = "events = [{id: 'rain'}]; scenes = [{id: 'a'}]; evnt = ['rian', 'sun']";
    assertThat(messages(write("w.js", world)))
        .containsOnlyOnce("warning")
        .contains("did you mean \"rain\"?");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "EMIT music end #fade #decade #123",
        "EMIT say \"GOTO\" \"#ff8800\" return",
        "SCENE porch// a comment",
        "@ADA change arm_l into up @ADA change arm_l into down @ADA change arm_r into up",
        "SET END && !GOTO"
      })
  void aScriptThatMeansWhatItSaysGetsNoWarning(String line) {
    assertThat(messages(write("a.ha", line + "\nEND"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"EMIT a END", "EMIT a goto top", "EMIT a $n += 1", "EMIT a @B says \"c\""})
  void aStatementAfterEmitIsNamed(String line) {
    assertThat(messages(write("a.ha", "top: " + line + "\nEND")))
        .containsOnlyOnce("is read as an argument of EMIT");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$a = 1; END", "$a += END"})
  void aBrokenEffectDoesNotSwallowTheEnd(String line) {
    assertThat(messages(write("a.ha", line))).containsOnlyOnce("error:");
  }
}
