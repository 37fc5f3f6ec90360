package dev.storykiln.compiler.support;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Writes seeded Adventure stories that use every field. */
public final class RandomAdventure {
  private RandomAdventure() {}

  public static Path write(Path folder, long seed, Reach reach) {
    return Fixtures.write(folder.resolve("random.json"), story(seed, reach).toPrettyString());
  }

  public static ObjectNode story(long seed, Reach reach) {
    Random random = new Random(new SplittableRandom(seed).nextLong());
    List<String> ids = IntStream.range(0, random.nextInt(2, 8)).mapToObj(i -> "l" + i).toList();
    int flags = reach != Reach.BOUNDED && random.nextInt(4) == 0 ? 150 : 4;
    RandomExpressions expressions = new RandomExpressions(random, reach, flags, ids);
    ObjectNode story = JsonNodeFactory.instance.objectNode().put("location_id", "l0");
    if (random.nextBoolean()) {
      story.put("max_choices", random.nextInt(1, 12));
    }
    if (reach != Reach.FLAGS && random.nextInt(3) == 0) {
      story.putRawValue("external", new RawValue(RandomExpressions.EXTERNAL));
    }
    ObjectNode locations = story.putObject("locations");
    for (String id : ids) {
      ObjectNode location = locations.putObject(id).put("title", expressions.text("Title " + id));
      location.put("description", random.nextInt(8) == 0 ? "" : expressions.text("In " + id));
      location.put("ending", List.of("win", "lose", "").get(Math.min(2, random.nextInt(20))));
      location.putArray("tags").add(id);
      ArrayNode choices = location.putArray("choices");
      for (int i = random.nextInt(reach == Reach.BOUNDED ? 6 : 11); i > 0; i--) {
        ObjectNode choice = choices.addObject().put("id", ids.get(random.nextInt(ids.size())));
        choice.put("description", expressions.text("Choice " + i + " of " + id));
        fill(choice, random, expressions, reach);
      }
    }
    return story;
  }

  private static void fill(
      ObjectNode choice, Random random, RandomExpressions expressions, Reach reach) {
    choice.put("condition", expressions.condition());
    choice.put(
        "response", random.nextBoolean() ? "" : expressions.text("Done " + random.nextInt(1000)));
    if (random.nextInt(25) == 0) {
      choice.put("type", "restart");
      return;
    }
    choice.put("result", expressions.effects()).put("once", random.nextInt(6) == 0);
    boolean huge = reach != Reach.BOUNDED && random.nextInt(30) == 0;
    choice.put("treasures", huge ? Long.MAX_VALUE - 3 : Math.max(0, random.nextInt(-6, 4)));
    if (random.nextInt(5) == 0) {
      choice.putArray("tags").add("tag" + random.nextInt(3));
    }
  }
}
