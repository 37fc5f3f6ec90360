package dev.storykiln.compiler.front.happening;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.compiler.support.Zips;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HappeningFilesTest {
  private static final String SCRIPT =
      "@TIM says \"Héllo,\n  $tim.name\"\n\nchoice \"Go\" {\n  GOTO fin\n}\nfin:\nEND\n";

  @TempDir Path folder;

  private Path write(String name, String content) {
    return Fixtures.write(folder.resolve(name), content);
  }

  private static Compilation compile(Path... sources) {
    return Compilation.of(List.of(sources));
  }

  private static List<String> codes(Path source) {
    return compile(source).diagnostics().stream().map(Diagnostic::code).toList();
  }

  private static String firstScreen(Path source, Engine engine) {
    return Screens.describe(engine.load(Fixtures.read(source)).start(1));
  }

  @Test
  void aSearchFindsFoldersZipsAndLoneScripts() throws IOException {
    write("a b/é.1/MAIN.HA", "GOTO far");
    write("a b/é.1/deep/Other.Ha", "far: END");
    write("a b/é.1/about.json", "{}");
    write("a b/é.1/characters.json", "{}");
    write("lone.HA", "END");
    write("old/story.ha", "END");
    write("notes.txt", "not a story");
    write("._lone.ha", "junk");
    Zips.write(folder.resolve("packed.ZIP"), "main.ha", "END");
    Compilation found = compile(folder);
    assertThat(found.diagnostics()).isEmpty();
    assertThat(found.stories())
        .extracting(StoryIr::id)
        .containsExactly("lone", "old", "packed", "é.1");
  }

  @Test
  void theMainScriptStandsForItsFolder() {
    Path main = write("tale/main.ha", "GOTO far");
    write("tale/story.ha", "far: END");
    Compilation found = compile(main, main.getParent());
    assertThat(found.diagnostics()).isEmpty();
    assertThat(found.stories()).extracting(StoryIr::id).containsExactly("tale");
  }

  @Test
  void faultsCarryTheirCodes() throws IOException {

    assertThat(codes(folder.resolve("absent.zip"))).containsExactly(Diagnostic.UNREADABLE);
    assertThat(codes(write("text.zip", "END"))).containsExactly(FaultCodes.NOT_A_ZIP);
    assertThat(codes(write("text.rar", "END"))).containsExactly(Diagnostic.NOT_A_STORY);
    assertThat(
            codes(
                Zips.write(
                    folder.resolve("a.zip"), "main.ha", "@A to b END", "characters.json", "{")))
        .containsExactly(FaultCodes.BAD_CHARACTERS);
    assertThat(codes(Zips.write(folder.resolve("b.zip"), "other.ha", "END")))
        .containsExactly(FaultCodes.NO_MAIN_SCRIPT);
    Path latin =
        Files.write(folder.resolve("latin.ha"), SCRIPT.getBytes(StandardCharsets.ISO_8859_1));
    assertThat(codes(latin)).containsExactly(FaultCodes.NO_MAIN_SCRIPT);
    assertThat(Fixtures.rendered(compile(latin))).contains("not valid UTF-8", "latin.ha:1:13");
  }

  @Test
  void aScriptMayBeSavedInAnyOrdinaryWay() {
    for (Engine engine : Engine.values()) {
      String clean = firstScreen(write("s.ha", SCRIPT), engine);
      for (String variant :
          List.of(
              "\uFEFF" + SCRIPT,
              SCRIPT.replace("\n", "\r\n"),
              SCRIPT.replace("\n", "\r"),
              SCRIPT.replace(" ", "\t"),
              SCRIPT.replace(" ", "\u00A0"),
              SCRIPT.replace("\n\n", " \n \t\n\n"),
              SCRIPT.strip())) {
        assertThat(firstScreen(write("s.ha", variant), engine)).isEqualTo(clean);
      }
    }
  }

  @Test
  void assetsArePackedWithoutStraysOrLinksToElsewhere() throws IOException {
    Path story = write("tale/main.ha", "END").getParent();
    write("tale/characters.json", "{Tim: {'eye_color': [1, 2, 3], age: 4.50,}, /* c */}");
    write("tale/features/tim/hair/wet.svg", "wet");
    Path porch = write("tale/scenes/porch.svg", "porch");
    write("tale/scenes/.DS_Store", "");
    write("tale/scenes/Thumbs.db", "");
    write("tale/drafts/porch.svg", "");
    Files.createSymbolicLink(story.resolve("scenes/same.svg"), porch);
    Files.createSymbolicLink(story.resolve("scenes/loop"), story);
    Files.createSymbolicLink(story.resolve("scenes/out.svg"), write("elsewhere/out.svg", ""));
    Files.createSymbolicLink(story.resolve("images"), folder.resolve("elsewhere"));
    assertThat(compile(story).diagnostics())
        .hasSize(3)
        .allMatch(each -> each.message().contains("link"));
    for (Engine engine : Engine.values()) {
      Story loaded = engine.load(Fixtures.read(story));
      assertThat(loaded.assets())
          .containsExactly(
              "characters.json",
              "features/tim/hair/wet.svg",
              "scenes/porch.svg",
              "scenes/same.svg");
      assertThat(loaded.asset("characters.json").orElseThrow())
          .asString(StandardCharsets.UTF_8)
          .isEqualTo("{\"tim\":{\"eye_color\":[1,2,3],\"age\":4.50}}");
    }
  }

  @Test
  void aLongElifChainStaysFlat() {
    StringBuilder script = new StringBuilder("$n = 8999\nif ($n < 0) { END }\n");
    for (int i = 0; i < 9000; i++) {
      script.append("elif ($n == " + i + ") { $m = " + (i + 1) + " }\n");
    }
    StoryIr story = Fixtures.read(write("chain.ha", script + "END"));
    for (Engine engine : Engine.values()) {
      assertThat(engine.load(story).start(1).variable("m")).isEqualTo(9000);
    }
  }

  @Test
  void blocksNestTwoHundredDeepAndNoMore() {
    for (String head : List.of("if ($n == 0) { $n = 0\n", "choice \"In\" {\n")) {
      Path deepest = write("deep.ha", head.repeat(200) + "}\n".repeat(200) + "END");
      for (Engine engine : Engine.values()) {
        assertThat(firstScreen(deepest, engine)).startsWith("@ deep");
      }
      assertThat(compile(write("deep.ha", head.repeat(20_000))).diagnostics())
          .singleElement()
          .matches(fault -> fault.message().equals(Limits.TOO_DEEP) && fault.span().line() == 201);
    }
  }
}
