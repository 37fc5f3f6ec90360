package dev.storykiln.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's examples. It stands in this module because they use the bundled stories. */
class ManualTest {
  static final String VERSION = System.getProperty("storykiln.version");

  private static final Path ROOT = Path.of("..");

  @TempDir Path scratch;

  @ParameterizedTest
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The manual's commands are for Bash")
  @ValueSource(
      strings = {
        "README.md",
        "docs/tutorial.md",
        "docs/embedding.md",
        "docs/conversations.md",
        "docs/game-world.md"
      })
  void thePageCanBeFollowed(String page) throws Exception {
    List<CodeBlock> blocks = CodeBlock.allIn(ROOT.resolve(page));
    assertThat(blocks).extracting(CodeBlock::language).containsAnyOf("sh", "console");
    try (Reader reader = new Reader(scratch)) {
      reader.follow(blocks);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"docs/adventure.md", "docs/game-world.md", "docs/happening.md"})
  void itsStoriesCompileWithoutAWarningAndStart(String page) throws IOException {
    for (CodeBlock block : CodeBlock.allIn(ROOT.resolve(page))) {
      if (!block.file().isEmpty()) {
        Path file = scratch.resolve(block.file());
        Files.createDirectories(file.getParent());
        Files.writeString(file, block.text());
      }
    }
    Compilation compilation = Compilation.of(List.of(scratch));
    assertThat(compilation.diagnostics()).isEmpty();
    assertThat(compilation.stories()).isNotEmpty();
    for (Engine engine : Engine.values()) {
      assertThat(compilation.stories()).noneMatch(story -> engine.load(story).start().ended());
    }
  }

  /** The plugin's tests build that project. */
  @Test
  void thePluginSnippetIsPartOfTheStarterProject() throws IOException {
    Path starter = ROOT.resolve("tools/src/main/resources/dev/storykiln/tools/cli/starter/pom.xml");
    String pom = Files.readString(starter).replace("${storykiln.version}", VERSION);
    assertThat(CodeBlock.allIn(ROOT.resolve("README.md")))
        .filteredOn(block -> block.language().equals("xml"))
        .singleElement()
        .satisfies(block -> assertThat(pom).containsSubsequence(block.text().split("\\s+")));
  }
}
