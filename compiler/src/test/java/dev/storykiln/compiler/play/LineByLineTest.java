package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomFormat;
import dev.storykiln.compiler.support.RandomInk;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that reads line by line sees what one that takes whole screens sees. */
class LineByLineTest {
  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void onRandomStories(RandomFormat format, @TempDir Path folder) {
    for (Reach reach : Reach.values()) {
      for (long seed = 0; seed < Long.getLong("stories", 10); seed++) {
        assertAlike(format.write(folder, seed, reach), seed);
      }
    }
  }

  @Test
  void onRandomInk(@TempDir Path folder) {
    for (long seed = 0; seed < Long.getLong("stories", 10); seed++) {
      assertAlike(RandomInk.write(folder, seed, RandomInk.Extent.FULL), seed);
    }
  }

  private static void assertAlike(Path source, long seed) {
    List<Story> stories = Lockstep.everyEngine(Fixtures.read(source));
    for (Story story : stories) {
      assertThat(transcript(story, seed, true))
          .as("seed %d on %s", seed, story.getClass())
          .isEqualTo(transcript(story, seed, false));
      // The interpreter stops and looks ahead at every line, and compiled code only where it must.
      assertThat(stateAtEachLine(story, seed))
          .as("seed %d on %s", seed, story.getClass())
          .isEqualTo(stateAtEachLine(stories.get(0), seed));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "One.\nTwo <>\n-> END",
        "One.\nTwo -> END",
        "One.\n# alone\n+ Three\n<> four\n- -> END",
        "One\n~ temp x = RANDOM(1, 9)\n<> {x}\n{f()} six\n-> END\n== function f\nFour\nFive",
        "- (top) One\n<- side\nTwo\n+ A -> top\n== side\nThree\n+ B\nFour -> END"
      })
  void onTheEdgesOfInksLines(String source, @TempDir Path folder) {
    Path file = Fixtures.write(folder.resolve("edge.ink"), source + "\n== spare\n-> END");
    for (Story story : Lockstep.everyEngine(Fixtures.read(file))) {
      assertThat(transcript(story, 1, true)).isEqualTo(transcript(story, 1, false));
    }
  }

  private static String stateAtEachLine(Story story, long seed) {
    try {
      return Lockstep.transcript(story.start(new Setup().seed(seed).lineByLine()), seed, 80);
    } catch (StoryException e) {
      return e.getMessage();
    }
  }

  /** It stops at a story error, by when one of the two readers has seen more. */
  private static String transcript(Story story, long seed, boolean lineByLine) {
    List<Object> acted = new ArrayList<>();
    Setup setup = lineByLine ? new Setup().seed(seed).lineByLine() : new Setup().seed(seed);
    if (seed % 4 != 0) {
      setup
          .action("act", arguments -> acted.addAll(arguments) ? 1 : 0)
          .query("ask", arguments -> 2);
    }
    Random moves = new Random(seed);
    Random breaks = new Random(seed);
    StringBuilder out = new StringBuilder();
    try {
      Playthrough play = story.start(setup);
      for (int step = 0; step < 40; step++) {
        if (step > 0) {
          move(play, moves);
        }
        StringBuilder lines = new StringBuilder();
        do {
          play =
              switch (breaks.nextInt(6)) {
                case 0 -> play.copy();
                case 1 -> story.restore(play.save(), setup);
                default -> play;
              };
          assertThat(play.paused() && (play.choiceCount() > 0 || play.ended())).isFalse();
          assertThat(lineByLine && play.lineCount() > 1).isFalse();
          for (int i = 0; i < play.lineCount(); i++) {
            lines.append(Screens.line(play, i)).append('\n');
          }
        } while (play.nextLine());
        out.append(lines).append(Screens.withoutLines(play)).append(acted);
        out.append(play.globals().names().stream().map(play.globals()::get).toList());
        acted.clear();
        List<String> flags = story.flags();
        if (!flags.isEmpty() && moves.nextInt(4) == 0) {
          play.setFlag(flags.get(moves.nextInt(flags.size())), moves.nextBoolean());
          assertThat(play.paused()).isFalse();
          out.append(Screens.withoutLines(play));
        }
      }
    } catch (StoryException e) {
      out.append(e.getMessage());
    }
    return out.toString();
  }

  private static void move(Playthrough play, Random random) {
    List<String> places = play.story().places();
    int kind = random.nextInt(12);
    if (kind == 0) {
      // Other knots of random ink may take arguments.
      play.goTo(places.contains("k0") ? "k0" : places.get(random.nextInt(places.size())));
    } else if (kind == 1 || play.ended()) {
      play.restart();
    } else {
      play.choose(random.nextInt(play.choiceCount()));
    }
  }
}
