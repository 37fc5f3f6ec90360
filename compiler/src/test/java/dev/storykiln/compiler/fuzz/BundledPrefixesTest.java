package dev.storykiln.compiler.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Cuts each file of the bundled stories short, at evenly spread bytes; {@code -Dcuts=100000} takes
 * every one.
 */
class BundledPrefixesTest {
  private static final Path STORIES = Path.of("../stories/src/main/stories");
  private static final int CUTS = Integer.getInteger("cuts", 40);

  @TempDir Path folder;

  static List<Path> stories() throws IOException {
    try (Stream<Path> folders = Files.list(STORIES)) {
      return folders.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("stories")
  void giveAStoryOrADiagnostic(Path original) throws IOException {
    Path copy = Files.createDirectory(folder.resolve(original.getFileName()));
    List<Path> sources = files(original, ".*\\.(json|js|ha|ink|xlf)");
    for (Path file : sources) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
    List<StoryIr> whole = List.of(Fixtures.read(copy));

    for (Path file : sources) {
      cut(file, copy, prefix -> Soundness.storiesOrErrors(copy));
    }
    for (Path file : files(original, ".*\\.walk")) {
      cut(
          file,
          folder,
          prefix -> {
            Walkthroughs outcome = Walkthroughs.run(List.of(prefix), whole, Engine.INTERPRETED);
            assertThat(outcome.passed() == 1).isEqualTo(outcome.diagnostics().isEmpty());
          });
    }
  }

  private static List<Path> files(Path story, String pattern) throws IOException {
    try (Stream<Path> files = Files.walk(story)) {
      return files.filter(file -> file.toString().matches(pattern)).toList();
    }
  }

  /** Leaves the copy whole. */
  private static void cut(Path file, Path into, Consumer<Path> check) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int stride = bytes.length / CUTS + 1;
    for (int length = bytes.length % stride; length <= bytes.length; length += stride) {
      Path prefix = Files.write(into.resolve(file.getFileName()), Arrays.copyOf(bytes, length));
      assertThatCode(() -> check.accept(prefix))
          .as("%s up to byte %d", file, length)
          .doesNotThrowAnyException();
    }
  }
}
