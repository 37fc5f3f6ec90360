package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.SaveNote;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Saves all through a novel, edits it one to six times, and plays each save to the end beside a
 * model. {@code -Dnovels=2000} makes a measurement of it.
 */
class RevisedNovelsTest {
  private static final int FIRST = Integer.getInteger("firstNovel", 0);
  private static final int NOVELS = Integer.getInteger("novels", 60);

  private record Saved(byte[] save, NovelReader model) {}

  private final List<String> wrong = new ArrayList<>();
  private final List<String> silent = new ArrayList<>();
  private int saves;
  private int noted;
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void savesGoOnAsTheModelDoes(boolean ink) {
    for (long seed = FIRST; seed < FIRST + NOVELS; seed++) {
      Novel novel = new Novel(new Random(new SplittableRandom(seed).nextLong()));
      List<Saved> made = play(load(novel, ink, "old", Engine.INTERPRETED), novel, ink);
      for (int edits = 1 + novel.random.nextInt(6); edits > 0; edits--) {
        new Revision(novel).editOnce();
      }
      Story edited = load(novel, ink, "new", seed % 8 == 0 ? Engine.COMPILED : Engine.INTERPRETED);
      for (int i = 0; i < made.size(); i++) {
        judge(edited, novel, made.get(i), "novel " + seed + ", save " + i);
      }
    }
    String score =
        "%d saves: %d with notes, %d wrong or refused, %d of them silently"
            .formatted(saves, noted, wrong.size(), silent.size());
    if (System.getProperty("novels") != null) {
      System.out.println((ink ? "ink: " : "Happening: ") + score + "\n" + String.join("\n", wrong));
    }
    assertThat(silent).as(score).isEmpty();
    assertThat(wrong).as(score).hasSizeLessThanOrEqualTo(saves / 1_000);
    assertThat(noted).as(score).isLessThan(saves / 4);
  }

  private Story load(Novel novel, boolean ink, String version, Engine engine) {
    Path story =
        Path.of(System.getProperty("keep", folder.toString()), version, ink ? "tale.ink" : "tale");
    if (ink) {
      return engine.load(Fixtures.read(Fixtures.write(story, novel.ink())));
    }
    Fixtures.write(story.resolve("main.ha"), novel.happening());
    Fixtures.write(
        story.resolve("about.json"),
        novel.renames.entrySet().stream()
            .map(each -> '"' + each.getKey() + "\": \"" + each.getValue() + '"')
            .collect(Collectors.joining(", ", "{\"renamed\": {", "}}")));
    return engine.load(Fixtures.read(story));
  }

  private static List<Saved> play(Story story, Novel novel, boolean ink) {
    List<Saved> made = new ArrayList<>();
    Playthrough play = story.start(1);
    NovelReader model = new NovelReader(novel, ink);
    while (true) {
      assertThat(screen(play, novel, true)).isEqualTo(screen(model, true));
      made.add(new Saved(play.save(), new NovelReader(model)));
      if (play.ended()) {
        return made;
      }
      int choice = novel.random.nextInt(play.choiceCount());
      play.choose(choice);
      model.choose(choice);
    }
  }

  private void judge(Story edited, Novel novel, Saved saved, String name) {
    saves++;
    List<SaveNote> notes = new ArrayList<>();
    String difference;
    try {
      Playthrough play = edited.restore(saved.save(), notes::add);
      saved.model().catchUp();
      difference = firstDifference(play, saved.model(), novel);
    } catch (SaveException e) {
      wrong.add(name + " is refused: " + e.getMessage());
      return;
    } catch (StoryException e) {
      difference = e.getMessage();
    }
    noted += notes.isEmpty() ? 0 : 1;
    if (!difference.isEmpty()) {
      wrong.add(name + ": " + difference + " " + notes);
      if (notes.isEmpty()) {
        silent.add(name + ": " + difference);
      }
    }
  }

  private static String firstDifference(Playthrough play, NovelReader model, Novel novel) {
    if (novel.hasHealth && play.variable("hp") != 10) {
      return "the new variable is " + play.variable("hp");
    }
    Random random = new Random(1);
    for (int step = 0; ; step++) {
      String actual = screen(play, novel, step > 0);
      String expected = screen(model, step > 0);
      if (!actual.equals(expected)) {
        return "after " + step + " steps, " + actual + " should be " + expected;
      } else if (play.ended()) {
        return "";
      }
      int choice = random.nextInt(play.choiceCount());
      play.choose(choice);
      model.choose(choice);
    }
  }

  private static String screen(Playthrough play, Novel novel, boolean withLines) {
    return (withLines ? play.text().lines().toList() : List.of())
        + IntStream.range(0, play.choiceCount()).mapToObj(play::choiceText).toList().toString()
        + play.variable(novel.gold);
  }

  private static String screen(NovelReader model, boolean withLines) {
    return (withLines ? model.lines : List.of())
        + model.options().stream().map(option -> option.text).toList().toString()
        + model.gold;
  }
}
