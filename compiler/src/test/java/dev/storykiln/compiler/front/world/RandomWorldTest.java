package dev.storykiln.compiler.front.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomWorld;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomWorldTest {
  private static final int WORLDS = Integer.getInteger("worlds", 100);
  private static final List<String> VERBS = List.of("go", "unlock", "open", "take", "use", "act");

  @TempDir Path folder;

  @Test
  void loweredWorldsFollowTheRules() {
    Set<String> seen = new HashSet<>();
    for (int seed = 0; seed < WORLDS; seed++) {
      ObjectNode world = RandomWorld.world(seed, Reach.FLAGS);
      if (seed % 2 == 1) {
        tangleEvents(world, new Random(seed));
        tangleDoors(world, new Random(seed));
      }
      StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("w.json"), world.toString()));
      for (Engine engine : Engine.values()) {
        Random random = new Random(seed);
        Playthrough play = engine.load(story).start(seed);
        Simulation rules = new Simulation(world);
        for (int step = 0; step < 60; step++) {
          assertSame(play, rules, "seed " + seed + ", step " + step + ", " + engine);
          if (play.ended()) {
            seen.add(play.ending());
            play.restart();
            rules = new Simulation(world);
          } else {
            int index = random.nextInt(play.choiceCount());
            seen.add(play.choiceVerb(index));
            rules.choose(play.choiceId(index));
            play.choose(index);
          }
        }
      }
    }
    assertThat(seen).containsAll(VERBS).contains("win", "lose");
  }

  /** Has events start one another and stop, so that most are handled out of turn. */
  private static void tangleEvents(ObjectNode world, Random random) {
    int count = world.get("events").size() + 1;
    world.putArray("evnt").add("e" + (count - 1));
    for (JsonNode scene : world.get("scenes")) {
      ArrayNode behaviours = ((ObjectNode) scene).putArray("events");
      for (int i = 0; i < count; i++) {
        ArrayNode code =
            behaviours.addObject().put("id", "e" + i).put("msg", "on " + i).putArray("code");
        code.add("START_EVENT e" + random.nextInt(count) + " e" + random.nextInt(count));
        if (i < count - 1) {
          code.add("STOP_EVENT e" + i);
        }
      }
    }
  }

  /** Adds a net of doors that mostly lead to one another. */
  private static void tangleDoors(ObjectNode world, Random random) {
    for (int i = 0; i < 8; i++) {
      ObjectNode door = world.withArrayProperty("doors").addObject();
      door.put("id", "n" + i).put("title", "N" + i).put("status", random.nextInt(2));
      door.putArray("connects").add("n" + random.nextInt(8)).add("n" + random.nextInt(8));
    }
    for (JsonNode scene : world.get("scenes")) {
      scene.withArrayProperty("exits").add("n" + random.nextInt(8)).add("n" + random.nextInt(8));
    }
  }

  /** The simulation leaves the order among exits and among doors to the examples. */
  private static void assertSame(Playthrough play, Simulation rules, String where) {
    List<String> lines = IntStream.range(0, play.lineCount()).mapToObj(play::lineText).toList();
    int doors = Math.min(lines.size(), rules.lines.size());
    List<String> ids = IntStream.range(0, play.choiceCount()).mapToObj(play::choiceId).toList();
    List<Object> actual =
        List.of(
            play.location(),
            lines.subList(0, doors),
            sorted(lines.subList(doors, lines.size())),
            sorted(ids),
            onThings(ids),
            play.ending(),
            sorted(play.story().flags().stream().filter(play::flag).toList()),
            sorted(play.inventory()),
            play.variable("health"),
            play.variable("turns"),
            IntStream.range(0, ids.size()).mapToObj(play::choiceVerb).toList());
    List<Object> expected =
        List.of(
            rules.scene,
            rules.lines,
            sorted(rules.doorLines),
            sorted(rules.choices.keySet()),
            onThings(rules.choices.keySet()),
            rules.ending,
            sorted(rules.flags),
            sorted(rules.inventory),
            rules.health,
            rules.turns,
            ids.stream()
                .map(id -> id.split(":")[0])
                .sorted(Comparator.comparing(VERBS::indexOf))
                .toList());
    assertThat(actual).as(where).isEqualTo(expected);
  }

  private static List<String> sorted(Collection<String> items) {
    return items.stream().sorted().toList();
  }

  private static List<String> onThings(Collection<String> ids) {
    return ids.stream().filter(id -> VERBS.indexOf(id.split(":")[0]) >= 3).toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"BOUNDED", "WILD"})
  void enginesAgreeOnEveryScreen(Reach reach) {
    for (int seed = 0; seed < WORLDS / 3; seed++) {
      StoryIr story = Fixtures.read(RandomWorld.write(folder, seed, reach));
      List<String> expected = transcript(Engine.INTERPRETED.load(story), seed);
      for (Engine engine : Engine.values()) {
        assertThat(transcript(engine.load(story), seed)).as("seed " + seed).isEqualTo(expected);
      }
    }
  }

  private static List<String> transcript(Story story, long seed) {
    List<String> screens = new ArrayList<>();
    Random random = new Random(seed);
    Playthrough play = null;
    for (int step = 0; step < 40; step++) {
      try {
        if (play == null || play.ended()) {
          play = story.start(seed + step);
        } else {
          play.choose(random.nextInt(play.choiceCount()));
        }
        screens.add(Screens.describe(play));
      } catch (StoryException e) {
        screens.add(e.getMessage());
      }
    }
    return screens;
  }
}
