package dev.storykiln.compiler.front.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.interpreter.InterpretedStory;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomWorld;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a world costs in bits and code. */
class WorldStateTest {
  private static final Path EXAMPLES = Path.of("src/test/resources/examples/world");

  @TempDir Path folder;

  private static Stream<String> ownFlags(StoryIr story) {
    return story.state().flags().stream()
        .filter(flag -> !flag.key().isAuthors())
        .map(FlagSymbol::name);
  }

  private static String list(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",\n", "[", "]\n"));
  }

  @Test
  void onlyWhatCanVaryHasABit() {
    assertThat(ownFlags(Fixtures.read(EXAMPLES.resolve("doors.js"))))
        .containsExactlyInAnyOrder(
            "object(hall, iron)",
            "object(hall, bone)",
            "carried(iron)",
            "carried(bone)",
            "locked(oak)",
            "open(oak)",
            "locked(safe)",
            "open(safe)",
            "exit(study, safe)",
            "exit(study, yard)");
  }

  @Test
  void onlyEventsStartedAfterTheirTurnAreMarked() {
    assertThat(Fixtures.read(EXAMPLES.resolve("events.js")).state().variables())
        .filteredOn(variable -> variable.storage() == VariableSymbol.Storage.LOCAL)
        .extracting(VariableSymbol::name)
        .containsExactlyInAnyOrder("skipped(echo)", "skipped(wind)");
  }

  @Test
  void aLargeWorldSharesItsDefaultMessages() {
    String scene =
        "{id: 's%d', exits: ['s%d'], objects: ['o%1$d'], events: [{id: 'e%d', msg: 'own'}]}";
    String world =
        ("scenes = "
                + list(1000, i -> String.format(Locale.ROOT, scene, i, (i + 1) % 1000, i % 500)))
            + ("objects = " + list(1000, i -> "{id: 'o" + i + "', type: [2]}"))
            + ("events = " + list(500, i -> "{id: 'e" + i + "', defaultMsg: 'm" + i + "'}"))
            + ("evnt = " + list(500, i -> "'e" + i + "'"));
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("large.js"), world));
    assertThat(story.state().flags()).hasSize(2500);
    assertThat(story.blocks().stream().mapToInt(block -> block.body().size()).sum())
        .isLessThan(40_000);
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story).start(1);
      for (int at = 0; at < 500; at++) {
        List<String> expected = new ArrayList<>();
        for (int event = 0; event < 500; event++) {
          expected.add(event == at ? "own" : "m" + event);
        }
        assertThat(play.text()).isEqualTo(String.join("\n", expected) + "\no" + at);
        play.choose(0);
      }
    }
  }

  @Test
  void aNetOfDoorsNeedsOneBitForEach() {
    String door = "{id: 'd%d', connects: ['d%d', 'd%d', 'd%d']}";
    String world =
        "scenes = [{id: 'a', exits: ['d0']}]\ndoors = "
            + list(
                200, i -> String.format(Locale.ROOT, door, i, (i + 1) % 200, (i + 2) % 200, i / 2));
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("net.js"), world));
    assertThat(ownFlags(story).filter(name -> name.startsWith("near"))).hasSize(199);
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story).start(1);
      while (!play.ended()) {
        play.choose(play.choiceCount() - 1);
      }
      assertThat(play.variable("turns")).isEqualTo(200);
    }
  }

  @Test
  void localsAndCallsAreGoneAtEveryDecision() {
    int marks = 0;
    for (int seed = 0; seed < 100; seed++) {
      StoryIr story = Fixtures.read(RandomWorld.write(folder, seed, Reach.FLAGS));
      Layout layout = new Layout(story);
      marks += layout.frames().size();
      assertThat(story.menus()).allMatch(menu -> layout.frames().liveAt(menu) == 0);
      Random random = new Random(seed);
      Playthrough play = Engine.INTERPRETED.load(story).start(seed);
      for (int step = 0; step < 40 && !play.ended(); step++) {
        play.choose(random.nextInt(play.choiceCount()));
        assertThat(Screens.pendingCalls(InterpretedStory.copyOf(play))).isEmpty();
      }
    }
    assertThat(marks).isGreaterThan(50);
  }
}
