package dev.storykiln.tools.cli;

import static dev.storykiln.tools.cli.PlayCommandTest.DOCK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavingTest {
  @TempDir Path folder;
  private Path save;

  @BeforeEach
  void nameTheSave() {
    save = folder.resolve("my saves/café.save");
  }

  @ParameterizedTest
  @EnumSource
  void aLoadedGameGoesOnAsIfUnbroken(Engine engine) {
    String on = "--engine=" + engine;
    Run whole = Run.of("play", DOCK, on, "--json", "--seed=3", "--choose=1,set:invited=true,1");
    Run.of("play", DOCK, "--seed=3", "--choose=1,set:invited=true", "--save", save);
    Run rest = Run.of("play", DOCK, on, "--json", "--choose=1", "--load", save);
    assertThat(rest.out().lines()).hasSize(2).isEqualTo(whole.out().lines().skip(2).toList());
    assertThat(Run.of("play", DOCK, on, "--choose=roll:12,1", "--load", save).out())
        .contains("Berth 12.");
  }

  @ParameterizedTest
  @EnumSource
  void aPersonCanUndoAnEndingAndLoad(Engine engine) {
    String typed =
        "undo\n1\nSAVE \"" + save + "\"\nset:invited=true\n1\nundo\nrestart\nload\nundo\n";
    Run run = Run.typing(typed, "play", DOCK, "--engine", engine);
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .containsSubsequence(
            "nothing to undo", "Saved", "The end.", "1. Board.", "0 of 3", "3 of 3", "nothing to");
    assertThat(save).isNotEmptyFile();
  }

  @ParameterizedTest
  @EnumSource
  void aStoryErrorOrABadSaveDoesNotCostTheGame(Engine engine) {
    String typed = "2\nload " + DOCK + "\nload " + save + "x\nsave \0\n1\nquit\n";
    Run run = Run.typing(typed, "play", DOCK, "--engine", engine, "--save", save);
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).containsSubsequence("dock.json:17", "damaged", "there is no save");
    assertThat(Run.of("play", DOCK, "--load", save).out()).contains("3 of 3");
  }

  @Test
  void movesFromAProgramAreSavedButNotHalfAList() {
    Run.of("play", DOCK, "--choose=1,9", "--save", save);
    assertThat(save).doesNotExist();
    Run.typing("1\n", "play", DOCK, "--json", "--save", save);
    assertThat(Run.of("play", DOCK, "--load", save).out()).contains("3 of 3");
  }

  @Test
  void onlyASaveOrAnEmptyFileIsWrittenOver() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes"), "SKETCHES for the second act");
    assertThat(Run.of("play", DOCK, "--save", notes))
        .extracting(Run::exitCode, Run::out)
        .containsExactly(2, "");
    assertThat(Run.typing("save " + notes + "\nsave " + folder, "play", DOCK).err())
        .containsSubsequence("notes is not a save", "is not a save");
    assertThat(notes).hasContent("SKETCHES for the second act");

    Path empty = Files.createFile(folder.resolve("empty"));
    Run.of("play", DOCK, "--choose=", "--save", empty);
    Run.of("play", DOCK, "--choose=1", "--load", empty, "--save", empty);
    assertThat(Run.of("play", DOCK, "--load", empty).out()).contains("3 of 3");
  }

  @ParameterizedTest
  @EnumSource
  void aSavePicksItsStoryAndTellsWhatAnEditDropped(Engine engine) throws IOException {
    Run.of("play", DOCK, "--choose=1", "--save", save);
    Files.copy(DOCK, folder.resolve("a.json"));
    Files.copy(DOCK, folder.resolve("z.json"));
    assertThat(Run.of("play", folder, "--load", save).err()).contains("none of a, z");
    Files.writeString(folder.resolve("dock.json"), Files.readString(DOCK).replace("p_open", "p_x"));
    Run run = Run.of("play", folder, "--engine", engine, "--json", "--load", save);
    assertThat(run.out()).startsWith("{\"story\":\"dock\"").hasLineCount(1);
    assertThat(run.err()).startsWith("note: ").contains("p_open");
  }

  @Test
  void aSaveHasItsOwnLanguageUnlessATranslationIsAskedFor() {
    Path cloak = Path.of("../stories/src/main/stories/cloak");
    String english = Run.of("play", cloak, "--choose=2", "--save", save).out();
    Run french = Run.typing("load " + save, "play", cloak, "--locale=fr");
    assertThat(english).contains("Cloakroom");
    assertThat(french.out()).contains("Vestiaire");
    Run.of("play", cloak, "--choose=", "--load", save, "--locale=fr", "--save", save);
    assertThat(Run.typing("load " + save, "play", cloak).out()).contains("Vestiaire");
  }

  @Test
  void explainsWhatIsWrong() throws IOException {
    Run.of("play", DOCK, "--choose=1", "--save", save);
    Path walk = folder.resolve("dock.walk");
    assertThat(Run.of("play", DOCK, "--load", save, "--seed=1").exitCode()).isEqualTo(2);
    assertThat(Run.of("play", DOCK, "--load", save, "--record", walk).exitCode()).isEqualTo(2);
    assertThat(Run.typing("1\nundo\nload " + save, "play", DOCK, "--record", walk).err())
        .contains("undo cannot be used with --record", "load cannot be used with --record");
    assertThat(Run.of("test", DOCK, walk).exitCode()).isZero();

    Files.write(save, Arrays.copyOf(Files.readAllBytes(save), 20));
    Run run = Run.of("play", DOCK, "--load", save);
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("café.save: the save is damaged");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void privateSaveStaysPrivate() throws IOException {
    Run.of("play", DOCK, "--choose=", "--save", save);
    Files.setPosixFilePermissions(save, PosixFilePermissions.fromString("rw-------"));
    assertThat(Run.of("play", DOCK, "--choose=1", "--save", save).exitCode()).isZero();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(save)))
        .isEqualTo("rw-------");
  }

  @Test
  void storyIdCannotChooseTheFolderOfItsSave() throws IOException {
    String story = "{'../out\\u0000': {location_id: 'a', locations: {a: {}}}}";
    Path source = Files.writeString(folder.resolve("odd.json"), story);
    Story loaded = Engine.INTERPRETED.load(Compilation.of(List.of(source)).stories().get(0));
    assertThat(SaveFile.defaultFor(loaded)).hasToString("_._out_.save");
  }
}
