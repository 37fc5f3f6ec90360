package dev.storykiln.compiler.front.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.Formats;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Zips;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InkFilesTest {
  @TempDir Path folder;

  private Path write(String name, String content) {
    return Fixtures.write(folder.resolve(name), content);
  }

  private static String faults(Path... sources) {
    return Fixtures.rendered(Compilation.of(List.of(sources)));
  }

  private static List<String> ids(Path... sources) {
    Compilation compilation = Compilation.of(List.of(sources));
    assertThat(Fixtures.rendered(compilation)).isEmpty();
    return compilation.stories().stream().map(StoryIr::id).toList();
  }

  @Test
  void anIncludeThatIsNamedTooIsNoStory() {
    Path part = write("a.ink", "== part\n-> END");
    Path main = write("b.ink", "INCLUDE a.ink\n-> part");

    assertThat(ids(part, main)).containsExactly("b");
    assertThat(Formats.includes(main)).map(Path::getFileName).containsExactly(part.getFileName());
  }

  @Test
  void aPartThatIsGivenAloneNamesItsMainFile() {
    Path part = write("parts/inn.ink", "== inn\n{gold}\n-> road");
    write("parts/all.ink", "INCLUDE parts/inn.ink");
    write("game.ink", "INCLUDE parts/all.ink\nVAR gold = 1\n-> inn\n== road\n-> END");

    assertThat(faults(part))
        .contains("this file is only a part of a story", "game.ink includes it")
        .doesNotContain("unknown");
    assertThat(faults(write("alone.ink", "-> road"))).contains("road").doesNotContain("a part");
  }

  @Test
  void aZipHoldsStoriesWithTheirIncludes() throws IOException {
    Path zip =
        Zips.write(
            folder.resolve("voyage.zip"),
            "main.ink",
            "INCLUDE Parts\\a.ink\n-> part",
            "parts/a.ink",
            "== part\nZipped.\n-> END",
            "extra/story.ink",
            "INCLUDE ../parts/a.ink\n-> part",
            "__MACOSX/._main.ink",
            "{");

    assertThat(ids(zip)).containsExactly("extra", "voyage");
    for (Engine engine : Engine.values()) {
      StoryIr story = Compilation.of(List.of(zip)).stories().get(1);
      assertThat(engine.load(story).start(1).lineText(0)).isEqualTo("Zipped.");
    }
  }

  @Test
  void aZipIncludesNothingFromOutsideItself() throws IOException {
    write("outside.ink", "Outside.");
    Path zip = Zips.write(folder.resolve("voyage.zip"), "main.ink", "INCLUDE ../outside.ink");

    assertThat(faults(zip)).contains("cannot find \"../outside.ink\"");
  }

  @Test
  void anAbsoluteIncludeIsRefused() {
    Path part = write("part.ink", "Part.");

    assertThat(faults(write("main.ink", "INCLUDE " + part.toAbsolutePath())))
        .contains("must start at the main file's folder");
  }

  @Test
  void inkysExportsAreKnownByTheirContent() {
    Path json = write("story.json", "\uFEFF{\"inkVersion\":21,\"root\":[]}");
    write("story.js", "var storyContent = \uFEFF{\"inkVersion\":21,\"root\":[]};");
    assertThat(faults(json)).contains("this is compiled ink");

    write("tale.ink", "Told.");
    assertThat(ids(folder)).containsExactly("tale");
  }

  @Test
  void aFaultInASharedFileIsReportedOnce() {
    write("shared.ink", "-> nowhere");
    write("one.ink", "INCLUDE shared.ink");
    write("two.ink", "INCLUDE shared.ink");

    assertThat(faults(folder)).containsOnlyOnce("unknown divert target");
  }

  @Test
  void aFileFromWindowsReadsAsAnyOther() {
    Path plain = write("plain/main.ink", "One.\n* Two\n- Three.\n");
    Path windows = write("windows/plain/main.ink", "\uFEFFOne.\r\n* Two\r\n- Three.\r\n");

    assertThat(Fixtures.read(windows)).hasToString(Fixtures.read(plain).toString());
  }

  @Test
  void includesThatDoubleAtEachLevelAreRefused() {
    write("f40.ink", "Leaf.");
    for (int i = 0; i < 40; i++) {
      write("f" + i + ".ink", ("INCLUDE f" + (i + 1) + ".ink\n").repeat(2));
    }

    assertThat(faults(folder.resolve("f0.ink"))).contains("limit of 1,000 repeated includes");
  }
}
