package dev.storykiln.compiler.front.shared.javascript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.support.Fixtures;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsModuleTest {
  private static final String STORY = "{location_id: 'a', locations: {a: {description: 'Hi.'}}}";
  private static final String WORLD = "const scenes = [{id: 'a', description: 'Hi.'}]";

  @TempDir Path folder;

  private Compilation compile(String name, String text) {
    return Compilation.of(List.of(Fixtures.write(folder.resolve(name), text)));
  }

  private void assertShows(String expected, String name, String text) {
    Compilation compilation = compile(name, text);
    assertThat(Fixtures.rendered(compilation)).isEmpty();
    for (Engine engine : Engine.values()) {
      assertThat(engine.load(compilation.stories().get(0)).start().text()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s;",
        "'use strict'\nmodule.exports = %s",
        "const stories = {s: %s}; export { stories };",
        "const stories = {s: %s}\nexport { stories as default }",
        "const stories = {s: %s}\nmodule.exports = { stories }",
        "const story = %s\nmodule.exports = story",
        "const draft = %1$s\nexport const story = %1$s",
        "export default %s satisfies Story<{a: 1}, (x: A) => B>;",
        "export const story: Readonly<Record<string,\n  unknown>>= (%s) as const",
        "import {\n  A,\n  B\n} from './a'\nimport './b'\nexport const story = %s",
        "type A<T = 1> = B<T>\ninterface C { d: E }\nconst enum F { G }\nexport let story = %s"
      })
  void findsAnAdventureBehindAnyExport(String module) {
    assertShows("Hi.", "a.ts", module.formatted(STORY));
    if (!module.matches("(?s)type.*")) {
      assertShows("Hi.", "a.json", module.formatted(STORY));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var A = class extends B { #c = 1; static d() {} }",
        "var load = async ({a, b = 1}, ...c) => { for await (const d of e) f?.(d ?? 1n) }",
        "var quotes = /['\"`{[/]/g, half = a / 2, text = 'a/b'",
        "var line = `a ${b ? `}${{c: '`'}.c}` : ''} d`",
        "var map = new Map<string, number>(), other = {get a() {}, *b() {}, [c]: 1, ...d, e}",
        "let later; const {a, b} = require('c'), [d] = e",
        "export async function go(a: B): Promise<{c: D}> { return await a }",
        "class A { go() { scenes.push(1) } }",
        "var path = 'C:\\games\\users'",
        "var chain = a\n  .b()\n  .c((d: E) => d)"
      })
  void passesOverCodeThatIsOnlyDeclared(String code) {
    assertShows("Hi.", "a.ts", code + "\n" + WORLD);
    assertShows("Hi.", "a.ts", WORLD + "\n" + code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          'caf\\xe9 \\u00e9 \\u{e9} \\u{1F600}' | café é é 😀
          'a' + "b" + `c`                       | abc
          `\\${gold} \\` \\\\`                  | ${gold} ` \\
          'a' as string                         | a
          """)
  void readsTextAsJavaScriptDoes(String literal, String shown) {
    assertShows(
        shown.replace("${gold}", "0"),
        "a.js",
        ("export default {location_id: 'a', external: {$gold: [0, 1]},"
                + " locations: {a: {title: undefined, description: %s}}}")
            .formatted(literal));
  }

  @ParameterizedTest
  @ValueSource(strings = {"30", "30.0", "3e1", "+30", "0x1E", "0b11110", "3_0", "'30.0'"})
  void readsAWholeNumberHoweverItIsWritten(String number) {
    assertShows(
        "30", "a.js", "health = " + number + "; scenes = [{id: 1, description: '$health'}]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          health = 3.5                               | must be a whole number
          health = '1.000'                           | must be a whole number
          health = 1e999999999                       | does not fit in 64 bits
          title = 'C:\\users'                        | lacks its hexadecimal digits
          title = `${name}`                          | write \\${name}
          title = 'It's'                             | write \\' for a quote
          objects = [{id: 'It's Al's'}]              | write \\' for a quote
          objects = [{id 'a'}]                       | expected ":"
          objects = [].concat(more)                  | this is code
          if (hard) objects = []                     | this is code
          for (const s of scenes) { s.title = 'x' }  | this is code
          function add() { scenes.pop() } add()      | this is code
          var go = () => { run(] }                   | expected ")"
          """)
  void namesWhatItCannotRead(String code, String message) {
    Compilation compilation = compile("a.js", WORLD + "\n" + code);
    assertThat(compilation.failed()).isTrue();
    assertThat(Fixtures.rendered(compilation)).contains(message).contains("a.js:2:");
  }

  @Test
  void doesNotGuessBetweenStories() {
    assertThat(Fixtures.rendered(compile("a.js", "const a = %1$s, b = %1$s".formatted(STORY))))
        .contains("a second variable holds a story");
    assertThat(compile("a.js", "const a = " + STORY + "\nexport const all = {a}").failed())
        .isTrue();
  }

  @Test
  void nestingIsLimitedInCodeToo() {
    for (String opening : List.of("f(", "`${")) {
      assertThat(Fixtures.rendered(compile("a.js", "var a = " + opening.repeat(100_000))))
          .contains(Limits.TOO_DEEP);
    }
  }
}
