package dev.storykiln.tools.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideFilesTest {
  @TempDir Path project;
  private Path folder;
  private Path included;

  @BeforeEach
  void makeProject() throws IOException {
    folder = Files.createDirectory(project.resolve("stories"));
    Files.createFile(folder.resolve("main.txt"));
    included = Files.writeString(project.resolve("shared.txt"), "red");
  }

  private OutsideFiles read(Instant start) throws IOException {
    return OutsideFiles.of(
        folder, List.of(folder + "/main.txt", folder + "/../shared.txt", "a.zip/\0"), start);
  }

  @Test
  void noticesAnEditedOrDeletedInclude() throws IOException {
    OutsideFiles outside = read(Instant.now());
    assertThat(outside.stamps()).hasSize(1);
    assertThat(outside.unchanged(folder)).isTrue();
    Files.writeString(included, "tan");
    assertThat(outside.unchanged(folder)).isFalse();
    Files.delete(included);
    assertThat(outside.unchanged(folder)).isFalse();
  }

  @Test
  void noticesANewTranslationBesideTheFolder() throws IOException {
    OutsideFiles outside = read(Instant.now());
    Files.createFile(project.resolve("stories.fr.xlf"));
    assertThat(outside.unchanged(folder)).isFalse();
  }

  @Test
  void doesNotTrustAFileThatWasEditedDuringTheBuild() throws IOException {
    assertThat(read(Instant.now().minusSeconds(60)).unchanged(folder)).isFalse();
  }
}
