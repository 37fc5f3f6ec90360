package dev.storykiln.benchmarks.stories;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/** What the generators share. */
final class Generators {
  /** After about this many steps, a generated story that has an ending begins to offer it. */
  static final int LIFETIME = 2_000;

  private Generators() {}

  static int pick(Random random, int... values) {
    return values[random.nextInt(values.length)];
  }

  /** Mostly a place nearby, and sometimes any place. */
  static int neighbour(Random random, int place, int size) {
    return random.nextDouble() < 0.8
        ? Math.floorMod(place + random.nextInt(-8, 9), size)
        : random.nextInt(size);
  }

  /** Keys and values by turns. Unlike {@link Map#of}, it has the same order in every run. */
  static Map<String, Object> object(Object... entries) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < entries.length; i += 2) {
      object.put((String) entries[i], entries[i + 1]);
    }
    return object;
  }

  static String json(Map<String, Object> object) {
    return new ObjectMapper().valueToTree(object).toPrettyString();
  }
}
