package dev.storykiln.compiler.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeSharingTest {
  private static final int ROOMS = 300;

  @TempDir Path folder;

  @Test
  void placesThatDifferOnlyInConstantsShareOneMethod() {
    StoryIr story = rooms();
    StoryClasses shared = classes(story, 0);
    assertThat(chunks(classes(story, Integer.MAX_VALUE))).isGreaterThan(10);
    assertThat(chunks(shared)).isEqualTo(1);
    for (long seed = 0; seed < 3; seed++) {
      Lockstep.assertAgree(List.of(Engine.INTERPRETED.load(story), shared.load()), seed, 100);
    }
  }

  private static StoryClasses classes(StoryIr story, int sharedFrom) {
    return new StoryClasses(
        story, "test.Rooms", new Tuning(Tuning.DEFAULT.methodBytes(), true, sharedFrom));
  }

  private static long chunks(StoryClasses story) {
    return story.classes().keySet().stream().filter(name -> name.contains("_Code")).count();
  }

  /** Each calls a function with operands of its own, and can fail on a line of its own. */
  private StoryIr rooms() {
    StringBuilder ink = new StringBuilder("VAR gold = 0\n-> room0\n");
    for (int room = 0; room < ROOMS; room++) {
      ink.append(
          """
          == room%d
          Room %1$d has {twice(gold - %1$d)}.
          * [Dig %1$d]
            ~ gold = (gold + %1$d) %% (%1$d %% 7)
            -> room%d
          + {gold < %1$d + 9} [On] -> room%d
          """
              .formatted(room, (room * 7 + 1) % ROOMS, (room + 1) % ROOMS));
    }
    ink.append("== function twice(x)\n~ return 2 * x\n");
    return Fixtures.read(Fixtures.write(folder.resolve("rooms.ink"), ink.toString()));
  }
}
