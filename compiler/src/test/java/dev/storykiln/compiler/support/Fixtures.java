package dev.storykiln.compiler.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads stories for tests. */
public final class Fixtures {
  private Fixtures() {}

  /** The only story of a source, which must have no errors. */
  public static StoryIr read(Path source) {
    Compilation compilation = Compilation.of(List.of(source));
    assertThat(compilation.stories()).as(() -> rendered(compilation)).hasSize(1);
    return compilation.stories().get(0);
  }

  public static Path write(Path file, String content) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String rendered(Compilation compilation) {
    return compilation.diagnostics().stream()
        .map(DiagnosticRenderer::render)
        .collect(Collectors.joining());
  }
}
