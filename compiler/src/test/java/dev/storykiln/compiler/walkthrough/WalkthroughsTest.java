package dev.storykiln.compiler.walkthrough;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomAdventure;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomScript;
import dev.storykiln.compiler.support.RandomWorld;
import dev.storykiln.compiler.support.Zips;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkthroughsTest {
  private static final String SHED =
      """
      {"scenes": [
        {"id": "yard", "title": "Yard", "description": "Wet\\n  stones.", "exits": ["shed"], "objects": ["鍵"]},
        {"id": "shed", "title": "Shed", "description": "Dry.", "ending": "win"}],
       "objects": [{"id": "鍵", "title": "a key", "type": "KEY", "code": ["lucky", "$die = random(1, 6)"]}]}
      """;

  private static final String INN =
      """
      EXTERNAL ring(what)
      EXTERNAL luck()
      LIST bag = (rope), (lamp), key
      VAR name = "Ann Lee"
      VAR speed = 1.5
      VAR gold = 0
      VAR brave = true
      ~ ring("bell")
      Hi, {name}. # mood: calm
      * [Gamble # loud] -> table
      == table
      {luck()}
      == cellar(rats)
      {rats} rats.
      -> END
      """;

  @TempDir Path folder;

  private String run(String walkthrough) {
    Path story = Fixtures.write(folder.resolve("shed.json"), SHED);
    Fixtures.write(folder.resolve("shed.a.walk"), walkthrough);
    List<String> outcomes = Stream.of(Engine.values()).map(engine -> run(story, engine)).toList();
    assertThat(outcomes).containsOnly(outcomes.get(0));
    return outcomes.get(0);
  }

  private static String run(Path source, Engine engine) {
    List<Path> sources = List.of(source);
    Walkthroughs outcome = Walkthroughs.runAll(sources, Compilation.of(sources).stories(), engine);
    return outcome.failed() == 0
        ? outcome.passed() + " passed"
        : outcome.diagnostics().stream()
            .map(each -> each.span().line() + ":" + each.span().column() + " " + each.message())
            .collect(Collectors.joining("\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", " \t\n\n\t", "\u00A0\n"})
  void passesHoweverItIsSaved(String lineEnd) {
    String lines =
        """
        \uFEFF# All that a line can say.
        seed -4
        at yard
        shows Wet stones.
        shows Yard
        not flag lucky
        offers take:鍵
        offers Go to Shed
        >roll:5
        > Take a key
        FLAG lucky
        $die = 5
        not $die==4
        carries 鍵
        NOT OFFERS take:鍵
        not ended
        > 1
        ENDING WIN
        ended
        > restart
        not carries 鍵
        > set:lucky=true
        flag lucky""";
    assertThat(run(lines.replace("\n", lineEnd))).isEqualTo("1 passed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          at shed;ended          | 1:1 this does not hold: play is at yard
          > go:shed;not shows Dry| 2:1 this does not hold: the screen shows "Dry."
          flag lucky             | 1:1 this does not hold: lucky is false
          $die = 2               | 1:1 this does not hold: $die is 0
          carries 鍵             | 1:1 this does not hold: the player carries nothing
          ending win             | 1:1 this does not hold: yard is not marked win or lose
          > 1;ending lose        | 2:1 this does not hold: shed is marked win
          > 1;offers go:yard     | 2:1 this does not hold: shed offers nothing
          > 2;ended              | 2:1 this does not hold: yard offers "Go to Shed" (go:shed)
          > 1;> 1                | 2:1 "1" is not a choice at shed, where the story has ended
          > locale:fr            | 1:1 the story has no fr translation
          > roll:x               | 1:1 the story cannot start: "x" is not a whole number
          not flag luky          | 1:1 unknown flag "luky"
          not at yrd             | 1:1 unknown location "yrd"
          not carries key        | 1:1 unknown object "key"
          not $dice = 1          | 1:1 unknown variable "dice"
          story hut;ended;seed x | 3:6 expected a whole number
          show Wet;>             | 1:1 expected a move or a check, but found "show";2:2 expected a move
          ended now              | 1:7 expected the end of the line
          ending won             | 1:8 expected win, lose or stuck
          $die > 1               | 1:1 a variable is checked as in $coins = 3
          $die = 9223372036854775808 | 1:1 "9223372036854775808" is not a whole number
          not > 1                | 1:1 only a check can follow "not"
          seed 1;seed 2;ended    | 2:1 duplicate setting "seed"
          > 1;seed 2             | 2:1 seed must stand above every move and check
          seed 1                 | 1:1 this walkthrough has no move and no check
          """)
  void showsFaultyLinesOrTheFirstDifference(String lines, String expected) {
    Fixtures.write(folder.resolve("shed.json"), SHED);
    Fixtures.write(folder.resolve("shed.walk"), lines.replace(';', '\n'));
    for (Engine engine : Engine.values()) {
      assertThat(run(folder, engine)).isEqualTo(expected.replace(';', '\n'));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cue emit ring bell;cue emit ring;not cue emit rin  | 1 passed
          tag mood: calm;tag loud;not tag mood               | 1 passed
          $name = Ann Lee;$name = "Ann Lee";not $name = Ann  | 1 passed
          $bag = (lamp, rope);not $bag = ();$speed = 1.50    | 1 passed
          $brave = true;flag brave;not $gold = 1             | 1 passed
          > answer:luck=7;> Gamble;shows 7;ending stuck      | 1 passed
          > goto:cellar(2);at cellar;shows 2 rats;ended      | 1 passed
          > preset:name=Bo;shows Hi, Bo                      | 1 passed
          cue emit knock      | 1:1 this does not hold: the screen's cues are "emit ring bell"
          tag soft            | 1:1 this does not hold: the screen's tags are "mood: calm", "loud"
          $name = Bo          | 1:1 this does not hold: $name is "Ann Lee"
          not $bag = (rpoe)   | 1:1 the story has no list item called rpoe
          not $gold = many    | 1:1 gold must be an integer, not many
          > Gamble            | 1:1 the story fails here: inn.ink:12: the game has not bound the function luck
          > goto:celar        | 1:1 the story has no place called celar; did you mean "cellar"?
          > goto:celar(2)     | 1:1 the story has no place called celar; did you mean "cellar"?
          > set:$glod=1       | 1:1 the story has no variable called glod; did you mean "gold"?
          > set:gold=many     | 1:1 gold must be an integer, not many
          """)
  void standsInForTheGameAndChecksWhatItWouldSee(String lines, String expected) {
    Fixtures.write(folder.resolve("inn.ink"), INN);
    Fixtures.write(folder.resolve("inn.walk"), lines.replace(';', '\n'));
    for (Engine engine : Engine.values()) {
      assertThat(run(folder, engine)).isEqualTo(expected);
    }
  }

  @Test
  void aRecordingHoldsValuesOfEveryType() {
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("inn.ink"), INN));
    Recording recording = new Recording(Engine.COMPILED.load(story).start(0), 0, List.of());
    recording.make("set:name=\"Bo \\\"B\\\"\"");
    assertThat(recording.text())
        .contains("cue emit ring bell\n", "tag loud\n", "$bag = (bag.rope, bag.lamp)\n");
    Fixtures.write(folder.resolve("inn.walk"), recording.text());
    assertThat(run(folder, Engine.INTERPRETED)).isEqualTo("1 passed");
  }

  @Test
  void runsThoseInsideAZip() throws IOException {
    Path zip =
        Zips.write(folder.resolve("tale (2).zip"), "main.ha", "END", "tests/tale.walk", "ended");
    assertThat(run(zip, Engine.COMPILED)).isEqualTo("1 passed");
    Zips.write(
        folder.resolve("two.zip"),
        "a.ink",
        "A",
        "b.ink",
        "B",
        "a.walk",
        "shows A",
        "b.walk",
        "shows A");
    assertThat(run(folder, Engine.COMPILED))
        .isEqualTo("1:1 this does not hold: the screen shows \"B\"");
  }

  @Test
  void findsThoseInAndBesideAStoryAndLeavesANeighboursAlone() {
    Path story = folder.resolve("my tale é");
    Fixtures.write(story.resolve("main.ha"), "END");
    Fixtures.write(story.resolve("tests/any.WALK"), "story my tale é\nended");
    Fixtures.write(folder.resolve("my tale é.walk"), "ended");
    Fixtures.write(folder.resolve("other.walk"), "ended");
    Fixtures.write(folder.resolve("third.walk"), "story gone\nended");

    assertThat(run(story, Engine.COMPILED)).isEqualTo("2 passed");
    assertThat(run(folder, Engine.COMPILED))
        .isEqualTo("1:1 this walkthrough names no story\n1:1 unknown story \"gone\"");
  }

  @Test
  void aRecordedGamePassesOnTheOtherEngine() {
    for (long seed = 0; seed < 20; seed++) {
      for (Path source :
          List.of(
              RandomAdventure.write(folder, seed, Reach.BOUNDED),
              RandomWorld.write(folder, seed, Reach.BOUNDED),
              RandomScript.write(folder, seed, Reach.BOUNDED))) {
        StoryIr story = Fixtures.read(source);
        Path file = Fixtures.write(folder.resolve("game.walk"), record(story, seed));
        Walkthroughs outcome = Walkthroughs.run(List.of(file), List.of(story), Engine.COMPILED);
        assertThat(outcome).isEqualTo(new Walkthroughs(1, 0, List.of()));
      }
    }
  }

  private static String record(StoryIr story, long seed) {
    Playthrough play = Engine.INTERPRETED.load(story).start(seed);
    Recording recording = new Recording(play, seed, List.of());
    Random random = new Random(seed);
    for (int step = 0; step < 20; step++) {
      if (play.ended()) {
        recording.restart();
      } else {
        recording.make(Integer.toString(1 + random.nextInt(play.choiceCount())));
      }
    }
    return recording.text();
  }
}
