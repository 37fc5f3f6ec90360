package dev.storykiln.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Output;
import dev.storykiln.tools.plugin.OutsideFiles;
import dev.storykiln.tools.plugin.Stamps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFoldersTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);
  private static final OutsideFiles OUTSIDE = new OutsideFiles(Map.of("/shared/a b.ink", "1 #2"));

  @TempDir Path base;
  private OutputFolders target;

  @BeforeEach
  void makeTarget() {
    target = target(base, "build");
  }

  private static OutputFolders target(Path project, String build) {
    return new OutputFolders(
        project, project.resolve("classes"), project.resolve("java"), project.resolve(build));
  }

  private void build(OutputFolders into, String packageName, String... ids) throws IOException {
    Path stories = Files.createTempDirectory(base, "stories");
    for (String id : ids) {
      Files.writeString(
          stories.resolve(id + ".json"),
          "{\"location_id\": \"a\", \"locations\": {\"a\": {\"description\": \"Here.\"}}}");
    }
    Output output = Output.withFacades(Compilation.of(List.of(stories)).stories(), packageName);
    into.update(output, output.providers(), "inputs", OUTSIDE, List.of("first\n é", "second"));
  }

  @Test
  void remembersAFinishedBuild() throws IOException {
    build(target, "a.b", "one");
    assertThat(target.lastBuild().inputs()).isEqualTo("inputs");
    assertThat(target.lastBuild().outside()).isEqualTo(OUTSIDE);
    assertThat(target.lastBuild().warnings()).containsExactly("first\n é", "second");
    assertThat(target.holds(target.lastBuild())).isTrue();
  }

  @Test
  void noticesAndRestoresEveryDeletedOrDamagedOutput() throws IOException {
    build(target, "a.b", "one");
    for (String name :
        List.of(
            "java/a/b/One.java", "classes/a/b/One_Story.class", "classes/" + Output.SERVICE_FILE)) {
      Path file = base.resolve(name);
      byte[] whole = Files.readAllBytes(file);
      Files.write(file, new byte[0]);
      assertThat(target.holds(target.lastBuild())).as(name).isFalse();
      Files.delete(file);
      assertThat(target.holds(target.lastBuild())).as(name).isFalse();
      build(target, "a.b", "one");
      assertThat(file).hasBinaryContent(whole);
    }
  }

  @Test
  void leavesAnUnchangedFacadeAlone() throws IOException {
    build(target, "a.b", "one");
    Path facade = Files.setLastModifiedTime(base.resolve("java/a/b/One.java"), LONG_AGO);
    build(target, "a.b", "one", "two");
    assertThat(Files.getLastModifiedTime(facade)).isEqualTo(LONG_AGO);
  }

  @Test
  void leavesNothingOfTheLastStoryAndAllOfTheGame() throws IOException {
    build(target, "a.b", "one");
    for (String name : List.of("a/b/One.class", "a/b/One$Flags.class", "a/Game.class")) {
      Files.createFile(target.classes().resolve(name));
    }
    build(target, "a.b");
    assertThat(target.sources()).isEmptyDirectory();
    assertThat(target.classes().toFile().list()).containsExactly("a");
    assertThat(target.classes().resolve("a").toFile().list()).containsExactly("Game.class");
  }

  @Test
  void twoExecutionsShareTheServiceFile() throws IOException {
    build(target, "a", "one");
    build(target(base, "other"), "b", "two");
    build(target, "c", "one");
    assertThat(OutputFolders.services(target.classes()))
        .containsExactly("b.Two_Story", "c.One_Story");
    assertThat(target.classes().resolve("a")).doesNotExist();
  }

  @Test
  void aBuildThatDiedIsNotTrustedAndItsFilesAreCleared() throws IOException {
    build(target, "a", "one");
    Files.createDirectories(base.resolve("java/a/Two.java"));
    assertThatIOException().isThrownBy(() -> build(target, "a", "one", "two"));
    assertThat(target.classes().resolve("a/Two_Story.class")).exists();
    assertThat(target.lastBuild().inputs()).isEmpty();
    build(target, "a", "one");
    assertThat(target.classes().resolve("a/Two_Story.class")).doesNotExist();
  }

  @Test
  void aCopiedProjectDeletesNothingFromTheOriginal() throws IOException {
    build(target, "a", "one");
    OutputFolders copy = target(Files.createDirectory(base.resolve("copy")), "build");
    Files.copy(target.recordFile(), copy.recordFile());
    build(copy, "a");
    assertThat(target.holds(target.lastBuild())).isTrue();
  }

  @Test
  void anEditThatKeepsSizeAndTimeChangesTheStamp() throws IOException {
    Path picture = Files.createDirectory(base.resolve("images")).resolve("door.svg");
    Files.setLastModifiedTime(Files.writeString(picture, "red"), LONG_AGO);
    String before = Stamps.ofContent(base);
    Files.writeString(picture, "red");
    assertThat(Stamps.ofContent(base)).isEqualTo(before);
    Files.setLastModifiedTime(Files.writeString(picture, "tan"), LONG_AGO);
    assertThat(Stamps.ofContent(base)).isNotEqualTo(before);
  }
}
