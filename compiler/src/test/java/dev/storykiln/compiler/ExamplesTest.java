package dev.storykiln.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.compiler.support.Snapshots;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs every example. Beside a story stands {@code NAME.expected}: its diagnostics, then its
 * screens. Lines there that start with {@code >} are moves, {@code restart} or {@code locale:TAG}.
 */
class ExamplesTest {
  private static final Path EXAMPLES = Path.of("src/test/resources/examples");
  private static final String SUFFIX = ".expected";

  @TestFactory
  Stream<DynamicTest> examples() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.walk(EXAMPLES)) {
      for (Path expected :
          files.filter(file -> file.toString().endsWith(SUFFIX)).sorted().toList()) {
        for (Engine engine : Engine.values()) {
          String name = EXAMPLES.relativize(expected) + " " + engine;
          tests.add(
              DynamicTest.dynamicTest(
                  name, () -> Snapshots.assertMatches(expected, run(expected, engine))));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests.stream();
  }

  private static String run(Path expected, Engine engine) throws IOException {
    Compilation compilation = Compilation.of(List.of(sourceOf(expected)));
    StringBuilder out =
        new StringBuilder(
            Fixtures.rendered(compilation).replace(expected.getParent() + File.separator, ""));
    List<String> moves =
        Files.readAllLines(expected).stream()
            .filter(line -> line.startsWith("> "))
            .map(line -> line.substring(2))
            .toList();
    for (StoryIr story : compilation.stories()) {
      out.append("story ")
          .append(story.id())
          .append(": ")
          .append(story.about().title())
          .append('\n');
      play(engine.load(story), moves, out);
    }
    return out.toString();
  }

  private static Path sourceOf(Path expected) {
    String name = expected.getFileName().toString().replace(SUFFIX, "");
    return Stream.of("", ".json", ".js", ".ts", ".ha", ".ink", ".zip")
        .map(extension -> expected.resolveSibling(name + extension))
        .filter(Files::exists)
        .findFirst()
        .orElseThrow();
  }

  private static void play(Story story, List<String> moves, StringBuilder out) {
    int leading = Moves.beforeOpening(moves);
    moves.subList(0, leading).forEach(roll -> out.append("> ").append(roll).append('\n'));
    Playthrough play;
    try {
      play = Moves.start(story, 1, moves);
    } catch (StoryException e) {
      out.append("story error: ").append(e.getMessage()).append('\n');
      return;
    }
    out.append(Screens.describe(play));
    for (String move : moves.subList(leading, moves.size())) {
      out.append("> ").append(move).append('\n');
      String before = Screens.describe(play);
      try {
        out.append(make(play, move) ? Screens.describe(play) : "");
      } catch (StoryException e) {
        out.append("story error: ").append(e.getMessage()).append('\n');
        assertThat(Screens.describe(play)).isEqualTo(before);
      }
    }
  }

  private static boolean make(Playthrough play, String move) {
    if (move.equals("restart")) {
      play.restart();
    } else if (move.startsWith("locale:")) {
      play.setLocale(Locale.forLanguageTag(move.substring("locale:".length())));
    } else {
      return Moves.make(play, move);
    }
    return true;
  }
}
