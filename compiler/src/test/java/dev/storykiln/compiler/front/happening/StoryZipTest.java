package dev.storykiln.compiler.front.happening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Zips;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoryZipTest {
  @TempDir Path folder;

  private Path zip() {
    return folder.resolve("tale.zip");
  }

  private static String onlyFault(Path zip) {
    List<Diagnostic> faults = Compilation.of(List.of(zip)).diagnostics();
    assertThat(faults).singleElement().matches(Diagnostic::isError);
    return faults.get(0).message();
  }

  @Test
  void readsZipsAsMacOsAndWindowsMakeThem() throws IOException {
    for (String slash : List.of("/", "\\")) {
      Charset names = slash.equals("/") ? StandardCharsets.UTF_8 : Charset.forName("IBM437");
      String[] entries = {
        "My Tale/", "",
        "My Tale/main.ha", "GOTO far",
        "./My Tale/more/far.ha", "far: END",
        "My Tale/about.json", "{\"title\": \"Wrapped\"}",
        "My Tale/scenes/café.svg", "art",
        "My Tale/scenes/desktop.ini", "junk",
        "__MACOSX/My Tale/._main.ha", "junk",
        ".DS_Store", "junk"
      };
      Arrays.setAll(entries, i -> entries[i].replace("/", slash));
      StoryIr story = Fixtures.read(Zips.write(folder.resolve(names + ".zip"), names, entries));
      for (Engine engine : Engine.values()) {
        Story loaded = engine.load(story);
        assertThat(loaded.title()).isEqualTo("Wrapped");
        assertThat(loaded.start().location()).isEqualTo("far");
        assertThat(loaded.assets()).containsExactly("scenes/café.svg");
        assertThat(loaded.asset("scenes/café.svg").orElseThrow())
            .asString(StandardCharsets.UTF_8)
            .isEqualTo("art");
      }
    }
  }

  @Test
  void aFaultNamesTheEntry() throws IOException {
    Zips.write(zip(), "main.ha", "\nGOTO nowhere");
    assertThat(Fixtures.rendered(Compilation.of(List.of(zip())))).contains("tale.zip/main.ha:2:6");
  }

  @Test
  void refusesDuplicateEntries() throws IOException {
    Zips.write(zip(), "main.ha", "END", "mein.ha", "END");
    assertThat(onlyFault(replace("mein.ha", "main.ha")))
        .isEqualTo("this zip holds \"main.ha\" twice");
  }

  @Test
  void refusesANameThatClimbsOut() throws IOException {
    assertThat(onlyFault(Zips.write(zip(), "main.ha", "END", "images/../../x.png", "")))
        .contains("points outside the zip");
  }

  @Test
  void refusesDamage() throws IOException {
    assertThat(onlyFault(Zips.ofZeros(zip(), "main.ha", 1, 1 << 20))).contains("damaged");
  }

  @Test
  void readsAssetsLaterInAnyOrderWithoutHoldingTheZipOpen() throws IOException {
    String large = "b".repeat(5 << 20);
    Zips.write(zip(), "main.ha", "END", "images/a", "a", "images/b", large, "images/c", "c");
    List<Asset> assets = Fixtures.read(zip()).assets();
    for (int index : new int[] {0, 1, 2, 2, 0}) {
      assertThat(assets.get(index).content().read())
          .asString(StandardCharsets.UTF_8)
          .isEqualTo(List.of("a", large, "c").get(index));
    }

    Zips.write(zip(), "main.ha", "END", "images/a", "new");
    assertThatIOException()
        .isThrownBy(assets.get(0).content()::read)
        .withMessageContaining("has changed");
  }

  private Path replace(String from, String to) throws IOException {
    String bytes = Files.readString(zip(), StandardCharsets.ISO_8859_1);
    return Files.writeString(zip(), bytes.replace(from, to), StandardCharsets.ISO_8859_1);
  }
}
