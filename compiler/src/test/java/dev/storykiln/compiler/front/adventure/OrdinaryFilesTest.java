package dev.storykiln.compiler.front.adventure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save and type them give the clean file's story, or say what is wrong. */
class OrdinaryFilesTest {
  private static final String CLEAN =
      """
      // A comment must end at any kind of line end.
      {
        "location_id": "hall",
        "locations": {
          "hall": {"type": "location", "title": "Café “Iris”", "choices": [
            {"id": "大厅", "condition": "! 钥匙", "result": "钥匙 && $金币 += 2"}
          ]},
          "大厅": {"description": "$金币 coins 🏮", "ending": "win"}
        }
      }
      """;

  @TempDir Path folder;

  static Stream<Named<String>> savedForms() {
    return Stream.of(
        named("clean", CLEAN),
        named("byte-order mark", "\uFEFF" + CLEAN),
        named("CRLF", CLEAN.replace("\n", "\r\n")),
        named("CR", CLEAN.replace("\n", "\r")),
        named("tabs", CLEAN.replace("  ", "\t").replace(" && ", "\t&&\t")),
        named("blank lines", CLEAN.replace("\n", "\n\n \t\n")),
        named("no final newline", CLEAN.strip()),
        named("spaces round ids", CLEAN.replace("\"hall\"", "\" hall\u00A0\"")),
        named("ideographic spaces", CLEAN.replace(" && ", "\u3000&&\u3000")),
        named("escapes", CLEAN.replace("厅", "\\u5385").replace("&", "\\u0026")),
        named("capitals", CLEAN.replace("\"location\"", "\"LOCATION\"").replace("win", "WIN")));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void playsAsTheCleanFile(String text) {
    Compilation compilation = compile(text);
    assertThat(compilation.diagnostics()).isEmpty();
    StoryIr story = compilation.stories().get(0);
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story).start(1);
      assertThat(play.location()).isEqualTo("hall");
      assertThat(play.title()).isEqualTo("Café “Iris”");
      play.choose(0);
      assertThat(play.location()).isEqualTo("大厅");
      assertThat(play.text()).isEqualTo("2 coins 🏮");
      assertThat(play.flag("钥匙")).isTrue();
      assertThat(play.ending()).isEqualTo("win");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void placesCountLinesAndCharacters(String lineEnd) {
    String text = "\uFEFF" + CLEAN.replace("\"win\"", "\"won\"").replace("\n", lineEnd);
    assertThat(onlyFault(compile(text))).startsWith("8:53 ");
  }

  @Test
  void otherEncodingsAreRefusedAtTheirFirstBadByte() throws IOException {
    Path file = folder.resolve("story.json");
    Files.write(file, CLEAN.getBytes(ISO_8859_1));
    assertThat(onlyFault(Compilation.of(List.of(file))))
        .startsWith("5:47 this file is not valid UTF-8");
    Files.write(file, CLEAN.getBytes(UTF_16));
    assertThat(onlyFault(Compilation.of(List.of(file))))
        .startsWith("1:1 this file is not valid UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ｃａｆé", "caｆé"})
  void anIdThatOnlyLooksRightIsExplained(String typed) {
    String text = CLEAN.replaceFirst("hall", typed).replace("hall", "café");
    assertThat(onlyFault(compile(text)))
        .endsWith("mean \"café\"? It looks alike, but is typed with other Unicode characters");
  }

  @ParameterizedTest
  @CsvSource({"皇家大厅, 皇家大庁", "прихожая, прихожяа", "αυλή, ΑΥΛΉ"})
  void suggestsNamesInAnyScript(String id, String typed) {
    String text = CLEAN.replaceFirst("hall", typed).replace("hall", id);
    assertThat(onlyFault(compile(text))).endsWith("did you mean \"" + id + "\"?");
  }

  @Test
  void aMissingFileIsNamed() {
    Path file = folder.resolve("gone.json");
    assertThat(onlyFault(Compilation.of(List.of(file))))
        .contains("cannot read " + file + ": there is no such file or folder");
  }

  /** In the sources, a pilcrow is a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"a": “b”}            | 1:7 expected a value, but found the curly quote “
          {“a”: "b"}            | 1:2 expected a key in quotes, but found the curly quote “
          {"a": "b”,¶"c": 1}    | 1:9 expected a closing quote, but found the curly quote ”
          {"a": "b”, "c": 1}    | 1:9 expected a closing quote, but found the curly quote ”
          {"a”: "b"}            | 1:4 expected a closing quote, but found the curly quote ”
          {"a": "b"¶"c": 1}     | 2:1 expected "," or "}", but found a quote; put a comma before
          {"a": [{} {}]}        | 1:11 expected "," or "]", but found "{"; put a comma before
          {"a": "b,¶"c": 1}     | 1:7 this text has no closing quote on its line
          {"a": "b, "c": 1}     | 1:12 expected "," or "}", but found "c"; the text before this
          {"a": "say "hi" now"} | 1:13 expected "," or "}", but found "h"; write \\" for a quote
          {"a": hall}           | 1:7 expected a value, but found "hall"; text needs quotes
          {"a" "b"}             | 1:6 expected ":", but found a quote
          {"a": "C:\\games"}    | 1:11 expected an escape such as
          {"a": "\\u12"}        | 1:12 expected four hexadecimal digits
          {"a": 007}            | 1:8 expected a plain number
          {"a": [1}             | 1:9 expected "]", but found "}"
          {"a":\u00A01}         | 1:6 expected a value, but found an invisible character, NO-BREAK
          {"a": {}              | 1:9 the file ends too early; a closing quote, bracket or brace
          {/* "a": 1}           | 1:12 the file ends too early; a closing */ is missing
          {}¶{}                 | 2:1 expected the end of the file, but found "{"
          {}; run()             | 1:5 expected the end of the file, but found "r"
          // nothing            | 1:11 expected "{", but the file ends
          []                    | 1:1 a story file must be an object, not a list
          """)
  void namesTheCauseOfBrokenSyntax(String source, String expected) {
    assertThat(onlyFault(compile(source.replace('¶', '\n')))).startsWith(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"adventure/published.ts", "adventure/names.json"})
  void everyPrefixGivesAStoryOrAnError(String example) throws IOException {
    Path source = Path.of("src/test/resources/examples", example);
    byte[] whole = Files.readAllBytes(source);
    Path file = folder.resolve(source.getFileName());
    for (int length = 0; length <= whole.length; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertStoryOrError(Compilation.of(List.of(file)));
    }
  }

  @Test
  void everyPrefixOfAnExpressionGivesAStoryOrAnError() {
    String condition = "!(a-b.c || 钥匙) && -$x * (2-1) % 3 <= visits(hall)";
    String effect = "a && ! b && $x += random(-1, $y / 2) && $y = 1";
    for (int length = 0; length <= condition.length(); length++) {
      assertStoryOrError(compile(CLEAN.replace("! 钥匙", condition.substring(0, length))));
    }
    for (int length = 0; length <= effect.length(); length++) {
      assertStoryOrError(compile(CLEAN.replace("钥匙 && $金币 += 2", effect.substring(0, length))));
    }
  }

  private static void assertStoryOrError(Compilation compilation) {
    assertThat(Fixtures.rendered(compilation).contains("error: "))
        .isEqualTo(compilation.stories().isEmpty());
  }

  private Compilation compile(String text) {
    return Compilation.of(List.of(Fixtures.write(folder.resolve("my stories/story.json"), text)));
  }

  private static String onlyFault(Compilation compilation) {
    assertThat(compilation.failed()).isTrue();
    assertThat(compilation.diagnostics()).hasSize(1);
    Diagnostic fault = compilation.diagnostics().get(0);
    return (fault.span().line() + ":" + fault.span().column() + " ")
        + (fault.message() + "; " + fault.help());
  }
}
