package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomFormat;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.SaveException.Reason;
import dev.storykiln.runtime.SaveNote;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameStoryTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void restoredGameCannotBeToldFromOneThatWentOn(RandomFormat format) {
    for (long seed = 0; seed < 30; seed++) {
      StoryIr story = Fixtures.read(format.write(folder, seed, Reach.BOUNDED));
      Playthrough original = played(Engine.COMPILED.load(story), seed);
      byte[] save = original.save();
      for (Engine engine : Engine.values()) {
        List<SaveNote> notes = new ArrayList<>();
        Playthrough restored = engine.load(story).restore(save, notes::add);
        assertThat(notes).isEmpty();
        assertThat(restored.save()).isEqualTo(save);
        assertThat(Lockstep.transcript(restored, seed, 30))
            .isEqualTo(Lockstep.transcript(original.copy(), seed, 30));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void everyTruncationAndFlippedBitIsRefused(RandomFormat format) {
    for (Engine engine : Engine.values()) {
      Story story = engine.load(Fixtures.read(format.write(folder, 3, Reach.BOUNDED)));
      byte[] save = played(story, 3).save();
      for (int length = 0; length <= save.length + 1; length++) {
        if (length != save.length) {
          assertRefused(story, Arrays.copyOf(save, length), Reason.DAMAGED);
        }
      }
      for (int bit = 0; bit < save.length * 8; bit++) {
        byte[] flipped = save.clone();
        flipped[bit / 8] ^= (byte) (1 << bit % 8);
        assertRefused(story, flipped, Reason.DAMAGED);
      }
    }
  }

  /** The interpreter pauses inside choices for which the compiled engine has only a shortcut. */
  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void pausedGameGoesOnInEitherEngine(RandomFormat format) {
    for (long seed = 0; seed < 20; seed++) {
      StoryIr story = Fixtures.read(format.write(folder, seed, Reach.BOUNDED));
      List<Story> engines = List.of(Engine.INTERPRETED.load(story), Engine.COMPILED.load(story));
      Setup setup = new Setup().seed(seed).lineByLine();
      Playthrough play = engines.get(0).start(setup);
      Playthrough moved = engines.get(1).start(setup);
      for (int step = 0; step < 40 && !play.ended(); step++) {
        moved = engines.get(step / 2 % 2).restore(moved.save(), setup);
        assertThat(Screens.describe(moved).lines().skip(1))
            .as("seed %d", seed)
            .containsExactlyElementsOf(Screens.describe(play).lines().skip(1).toList());
        try {
          advance(play, step);
        } catch (StoryException e) {
          break;
        }
        advance(moved, step);
      }
    }
  }

  private static void advance(Playthrough play, int step) {
    if (play.paused()) {
      play.nextLine();
    } else {
      play.choose(step % play.choiceCount());
    }
  }

  /** With a right checksum, only the reader's own checks stand in the way. */
  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void forgedSaveIsRefusedOrPlays(RandomFormat format) {
    for (Engine engine : Engine.values()) {
      Story story = engine.load(Fixtures.read(format.write(folder, 5, Reach.BOUNDED)));
      byte[] save = played(story, 5).save();
      int refused = 0;
      for (int at = 0; at < save.length - 4; at++) {
        for (byte[] patch :
            List.of(
                new byte[] {0},
                new byte[] {(byte) (save[at] + 1)},
                new byte[] {-1, -1, -1, -1, 7})) {
          byte[] forged = save.clone();
          System.arraycopy(patch, 0, forged, at, patch.length);
          try {
            Lockstep.transcript(story.restore(sealed(forged)), 1, 2);
          } catch (SaveException e) {
            refused++;
          }
        }
      }
      assertThat(refused).isBetween(1, save.length * 3 - 20);
    }
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void otherStoriesAndLaterFormatsAreNamed(Engine engine) {
    Story story = engine.load(Fixtures.read(Fixtures.write(folder.resolve("one.ha"), "END")));
    Story other = engine.load(Fixtures.read(Fixtures.write(folder.resolve("two.ha"), "END")));
    byte[] save = story.start().save();
    assertThat(assertRefused(other, save, Reason.OTHER_STORY))
        .hasMessage("the save belongs to the story one, not two");
    save[2] = 9;
    assertThat(assertRefused(story, sealed(save), Reason.LATER_FORMAT))
        .hasMessageContaining("format 9");
  }

  /** Between two lines a save holds most: threads, offers, and the locals of every pending call. */
  @ParameterizedTest
  @EnumSource(Engine.class)
  void everyPauseOfInkIsKeptAndCannotBeForgedIntoACrash(Engine engine) throws IOException {
    Path source = Path.of("src/test/resources/saves/2/fair.ink");
    Story story = engine.load(Fixtures.read(source));
    Story edited =
        engine.load(
            Fixtures.read(
                Fixtures.write(
                    folder.resolve("fair.ink"), "VAR more = 0\n" + Files.readString(source))));
    Playthrough play = story.start(new Setup().seed(1).lineByLine());
    for (int step = 0; !play.ended(); step++) {
      byte[] save = play.save();
      Playthrough restored = story.restore(save, new Setup().lineByLine());
      assertThat(restored.save()).isEqualTo(save);
      assertThat(Lockstep.transcript(restored, step, 9))
          .isEqualTo(Lockstep.transcript(play.copy(), step, 9));
      for (int at = 0; at < save.length - 4; at++) {
        byte[] forged = save.clone();
        forged[at] += (byte) (at % 2 == step % 2 ? 1 : -1);
        playOrRefuse(story, sealed(forged));
        playOrRefuse(edited, forged);
      }
      if (!play.nextLine() && !play.ended()) {
        play.choose(step < 3 ? 2 : 0);
      }
    }
  }

  private static void playOrRefuse(Story story, byte[] save) {
    Playthrough play;
    try {
      play = story.restore(save);
    } catch (SaveException refused) {
      return;
    }
    Lockstep.transcript(story.restore(play.save()), 1, 4);
  }

  private static Playthrough played(Story story, long seed) {
    Playthrough play = story.start(seed);
    Lockstep.wander(play, seed, 1 + (int) (seed % 15));
    return play;
  }

  private static SaveException assertRefused(Story story, byte[] save, Reason reason) {
    SaveException refusal = assertThrows(SaveException.class, () -> story.restore(save));
    assertThat(refusal.reason()).isEqualTo(reason);
    return refusal;
  }

  private static byte[] sealed(byte[] save) {
    CRC32 checksum = new CRC32();
    checksum.update(save, 0, save.length - 4);
    return ByteBuffer.wrap(save).putInt(save.length - 4, (int) checksum.getValue()).array();
  }
}
