package dev.storykiln.compiler.support;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes seeded Game Worlds that use every mechanism. */
public final class RandomWorld {
  private final Random random;
  private final Reach reach;
  private final RandomExpressions expressions;
  private final List<String> scenes;
  private final List<String> doors;
  private final List<String> exits;
  private final List<String> objects;
  private final List<String> characters;
  private final List<String> events;
  private int messages;

  private RandomWorld(long seed, Reach reach) {
    this.reach = reach;
    random = new Random(new SplittableRandom(seed).nextLong());
    boolean small = reach == Reach.BOUNDED;
    scenes = ids("s", 2, small ? 3 : 5);
    doors = ids("d", 1, small ? 2 : 6);
    exits = Stream.concat(scenes.stream(), doors.stream()).toList();
    objects = ids("o", 1, small ? 2 : 5);
    characters = ids("c", 1, small ? 1 : 3);
    events = ids("e", 2, small ? 3 : oneIn(5) ? 45 : 7);
    expressions = new RandomExpressions(random, reach, small ? 2 : 4, scenes);
  }

  /** Writes it as JSON for even seeds, and as JavaScript for odd ones. */
  public static Path write(Path folder, long seed, Reach reach) {
    ObjectNode world = world(seed, reach);
    if (seed % 2 == 0) {
      return Fixtures.write(folder.resolve("random.json"), world.toPrettyString());
    }
    String script =
        world.properties().stream()
            .map(each -> "var " + each.getKey() + " = " + each.getValue().toPrettyString() + ";\n")
            .collect(Collectors.joining());
    return Fixtures.write(folder.resolve("random.js"), script);
  }

  public static ObjectNode world(long seed, Reach reach) {
    return new RandomWorld(seed, reach).world();
  }

  private ObjectNode world() {
    ObjectNode world = JsonNodeFactory.instance.objectNode().put("locat", pick(scenes));
    some(world.putArray("evnt"), events, events.size());
    some(world.putArray("inventory"), objects, 2);
    ObjectNode health = world.putObject("health");
    int max = reach == Reach.BOUNDED ? 2 : 9;
    health.put("current", random.nextInt(max / 2, max + 1)).put("max", max);
    some(health.putArray("labels"), List.of("weak", "fair", "well"), 3);
    if (reach != Reach.FLAGS && oneIn(3)) {
      world.putRawValue("external", new RawValue(RandomExpressions.EXTERNAL));
    }
    if (oneIn(4)) {
      world.put("goal", pick(events));
    }
    // The last event is left undeclared.
    each(world, "events", events.subList(0, events.size() - 1), e -> message(e, "defaultMsg"));
    each(world, "scenes", scenes, this::scene);
    each(world, "doors", doors, this::door);
    each(world, "objects", objects, this::object);
    each(world, "chars", characters, this::character);
    return world;
  }

  private void scene(ObjectNode scene) {
    message(scene, "title");
    message(scene, "description");
    some(scene.putArray("exits").add(pick(scenes)), exits, 3);
    some(scene.putArray("objects"), objects, 3);
    some(scene.putArray("chars"), characters, 1);
    responses(scene.putArray("events"), events, Math.min(6, events.size()));
  }

  private void door(ObjectNode door) {
    door.put("title", door.get("id").asText().toUpperCase(Locale.ROOT));
    door.put("status", random.nextInt(3));
    some(door.putArray("connects").add(pick(scenes)).add(pick(exits)), doors, 2);
    some(door.putArray("key"), objects, 3);
  }

  private void object(ObjectNode object) {
    message(object, "title");
    message(object, "msg");
    if (!oneIn(8)) {
      object.putArray("type").add(pick(List.of("KEY", "2", "WEAPON", "PROP", "CANNOT_CARRY")));
    }
    code(object);
    responses(object.putArray("workswith"), objects, 2);
  }

  private void character(ObjectNode character) {
    message(character, "name");
    message(character, "defaultMsg");
    character.put("disableExits", oneIn(4));
    responses(character.putArray("workswith"), objects, 1);
    responses(character.putArray("actions"), List.of("talk", "push"), 3);
    responses(character.putArray("events"), events, 2);
  }

  private void responses(ArrayNode list, List<String> ids, int most) {
    Set<String> settled = new HashSet<>();
    for (int i = random.nextInt(most + 1); i > 0; i--) {
      String id = pick(ids);
      if (settled.contains(id)) {
        continue;
      }
      ObjectNode response = list.addObject().put("id", id);
      message(response, "msg");
      code(response);
      if (oneIn(6)) {
        response.putArray("tags").add("tag");
      }
      if (oneIn(3)) {
        response.put("condition", oneIn(2) ? expressions.term(1) : eventLiteral());
      } else {
        settled.add(id);
      }
    }
  }

  private void code(ObjectNode owner) {
    ArrayNode code = owner.putArray("code");
    for (int i = random.nextInt(4); i > 0; i--) {
      code.add(statement());
    }
    if (oneIn(reach == Reach.BOUNDED ? 10 : 40)) {
      code.add(pick(List.of("END", "END lose")));
    }
  }

  private String statement() {
    return switch (random.nextInt(17)) {
      case 0 -> "ADD_OBJ " + pick(objects) + " " + pick(objects);
      case 1 -> "REMOVE_OBJ " + pick(objects);
      case 2 -> "ADD_CHAR " + pick(characters);
      case 3 -> "REMOVE_CHAR " + pick(characters);
      case 4 -> "ADD_EXIT " + pick(exits);
      case 5 -> "ADD_EXIT " + pick(doors) + " " + pick(objects);
      case 6 -> "REMOVE_EXIT " + pick(exits);
      case 7, 8, 9 -> "START_EVENT " + pick(events);
      case 10, 11 -> "STOP_EVENT " + pick(events) + " " + pick(events);
      case 12 -> eventLiteral();
      case 13 -> pick(List.of("$health -= 1", "$health -= 2", "$health += 2"));
      // A range that is plainly empty would be refused at build time.
      default -> expressions.effect().replaceAll("random\\(\\d{10,}", "random(0");
    };
  }

  private String eventLiteral() {
    return (oneIn(2) ? "! " : "") + pick(events);
  }

  /** Mostly words that no other message has; sometimes empty, or missing. */
  private void message(ObjectNode owner, String field) {
    if (!oneIn(6)) {
      owner.put(field, oneIn(8) ? "" : expressions.text(field + " " + messages++));
    }
  }

  private void each(ObjectNode world, String name, List<String> ids, Consumer<ObjectNode> fill) {
    ArrayNode list = world.putArray(name);
    ids.forEach(id -> fill.accept(list.addObject().put("id", id)));
  }

  private void some(ArrayNode list, List<String> ids, int most) {
    for (int i = random.nextInt(most + 1); i > 0; i--) {
      list.add(pick(ids));
    }
  }

  private List<String> ids(String prefix, int least, int most) {
    return IntStream.range(0, random.nextInt(least, most + 1)).mapToObj(i -> prefix + i).toList();
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }
}
