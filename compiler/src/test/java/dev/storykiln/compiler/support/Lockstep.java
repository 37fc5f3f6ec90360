package dev.storykiln.compiler.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.List;
import java.util.Random;

/** Plays the same random moves on several engines, and compares all that each shows. */
public final class Lockstep {
  private Lockstep() {}

  /** The interpreter, the generator as built, and one that shares stencils in tiny methods. */
  public static List<Story> everyEngine(StoryIr story) {
    StoryClasses built = new StoryClasses(story, "test.Built", Tuning.DEFAULT);
    StoryClasses tiny = new StoryClasses(story, "test.Tiny", new Tuning(150, false, 0));
    built.verify();
    tiny.verify();
    return List.of(Engine.INTERPRETED.load(story), built.load(), tiny.load());
  }

  public static void assertAgree(List<Story> stories, long seed, int steps) {
    String expected = transcript(stories.get(0), seed, steps);
    for (Story other : stories.subList(1, stories.size())) {
      assertThat(transcript(other, seed, steps))
          .as("seed %d on %s", seed, other.getClass())
          .isEqualTo(expected);
    }
  }

  private static String transcript(Story story, long seed, int steps) {
    try {
      return transcript(story.start(seed), seed, steps);
    } catch (StoryException e) {
      return e.getMessage();
    }
  }

  /** Takes random choices, stopping short of an ending or a story error. */
  public static void wander(Playthrough play, long seed, int steps) {
    Random random = new Random(seed);
    play.keepHistory(1);
    try {
      for (int step = 0; step < steps && !play.ended(); step++) {
        play.choose(random.nextInt(play.choiceCount()));
      }
    } catch (StoryException e) {
      assertThat(play.ended()).isFalse();
    }
    if (play.ended() && seed % 4 != 0) {
      play.undo();
    }
    play.keepHistory(0);
  }

  public static String transcript(Playthrough first, long seed, int steps) {
    Random random = new Random(seed);
    StringBuilder out = new StringBuilder();
    Playthrough play = first;
    for (int step = 0; step < steps; step++) {
      String before = Screens.describe(play);
      out.append(before).append(play.text()).append('\n');
      try {
        play = move(play, random);
      } catch (StoryException e) {
        out.append(e.getMessage()).append('\n');
        assertThat(Screens.describe(play)).isEqualTo(before);
      }
    }
    return out.toString();
  }

  /** Mostly chooses; now and then copies, restarts or writes a flag as a game would. */
  private static Playthrough move(Playthrough play, Random random) {
    int kind = random.nextInt(30);
    List<String> flags = play.story().flags();
    if (kind == 0) {
      return play.copy();
    } else if (kind == 1 && !flags.isEmpty()) {
      play.setFlag(flags.get(random.nextInt(flags.size())), random.nextBoolean());
    } else if (play.paused()) {
      play.nextLine();
    } else if (kind == 2 || play.ended()) {
      play.restart();
    } else {
      play.choose(random.nextInt(play.choiceCount()));
    }
    return play;
  }
}
