package dev.storykiln.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Compilation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaticSiteTest {
  @TempDir private Path folder;
  private Path site;

  @BeforeEach
  void write() throws Exception {
    site = folder.resolve("site");
    Files.writeString(folder.resolve("tale.ink"), "Hello. # IMAGE: door.svg");
    Files.writeString(folder.resolve("door.svg"), "<svg/>");
  }

  private Path export() throws Exception {
    return StaticSite.write(Compilation.of(List.of(folder)).stories().get(0), site, () -> "");
  }

  @Test
  void anExportReplacesItsOwnFilesAndNoOthers() throws Exception {
    export();
    Files.writeString(site.resolve("media/cover.svg"), "mine");
    Files.writeString(folder.resolve("door.svg"), "<svg id='new'/>");
    String page = Files.readString(export());
    try (var files = Files.list(site.resolve("media"))) {
      assertThat(files.sorted())
          .satisfiesExactly(
              mine -> assertThat(mine).hasContent("mine"),
              door -> {
                assertThat(door).hasContent("<svg id='new'/>");
                assertThat(page).contains("media/" + door.getFileName());
              });
    }
    assertThat(Files.readString(export())).isEqualTo(page).doesNotContain("/web/");

    Files.writeString(site.resolve("index.html"), "my home page");
    assertThatThrownBy(this::export).hasMessageContaining("is not from an export");
    assertThat(site.resolve("index.html")).hasContent("my home page");
  }

  @Test
  void aStoryThatNeedsAGameIsRefused() throws Exception {
    Files.writeString(folder.resolve("tale.ink"), "EXTERNAL ring()\n+ Go\n  {ring()}\n  -> END");
    assertThatThrownBy(this::export).hasMessageContainingAll("ring", "in a page");
    assertThat(site).doesNotExist();
  }

  @Test
  void labelsAreReadAsPeopleSaveThem() throws Exception {
    Path labels = folder.resolve("player.pt_BR.properties");
    Files.writeString(labels, "\uFEFFagain = Recomeçar\r\n");
    assertThat(Files.readString(export())).contains("\"pt-BR\":{\"again\":\"Recomeçar\"}");
    Files.writeString(labels, "agian = Recomeçar");
    assertThatThrownBy(this::export).hasMessageContainingAll("pt_BR.properties", "agian", "again");
  }
}
