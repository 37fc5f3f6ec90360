package dev.storykiln.benchmarks.stories;

import static dev.storykiln.benchmarks.stories.Generators.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A Game World with things to carry and use, locked doors, characters, events and health. */
final class WorldGenerator {
  private static final List<String> EVENTS = List.of("rain", "wind", "bells", "dusk");

  private final int size;
  private final Random random;
  private final List<Object> objects = new ArrayList<>();
  private final List<Object> doors = new ArrayList<>();
  private final List<Object> characters = new ArrayList<>();

  private WorldGenerator(int size, Random random) {
    this.size = size;
    this.random = random;
  }

  static String json(int size, Random random) {
    WorldGenerator world = new WorldGenerator(size, random);
    List<Object> scenes = new ArrayList<>();
    for (int scene = 0; scene < size; scene++) {
      scenes.add(world.scene(scene));
    }
    return Generators.json(
        object(
            "title",
            "World",
            "scenes",
            scenes,
            "objects",
            world.objects,
            "doors",
            world.doors,
            "chars",
            world.characters,
            "events",
            EVENTS.stream().map(WorldGenerator::event).toList(),
            "locat",
            "s0",
            "evnt",
            List.of("rain"),
            "health",
            object("current", 100, "max", 100, "labels", List.of("Ill", "Well"))));
  }

  private static Map<String, Object> event(String id) {
    return object("id", id, "defaultMsg", "You notice the " + id + ".");
  }

  private Map<String, Object> scene(int scene) {
    List<String> exits = new ArrayList<>(List.of("s" + (scene + 1) % size));
    exits.add("s" + elsewhere(scene));
    List<String> things = new ArrayList<>();
    if (scene % 5 == 0) {
      things.add(portable("key" + scene, "KEY"));
      exits.add(door(scene));
    }
    if (scene % 2 == 0) {
      things.add(portable("tool" + scene, "PROP"));
    } else {
      things.add(machine(scene));
    }
    return object(
        "id",
        "s" + scene,
        "title",
        "Yard " + scene,
        "description",
        "Yard " + scene + " is paved with old millstones.",
        "exits",
        exits,
        "objects",
        things,
        "chars",
        scene % 4 == 0 ? List.of(keeper(scene)) : List.of(),
        "events",
        random.nextInt(3) == 0 ? List.of(behaviour()) : List.of());
  }

  /** Neither this scene nor the next, to which there is an exit already. */
  private int elsewhere(int scene) {
    int other = Generators.neighbour(random, scene, size);
    return Math.floorMod(other - scene, size) < 2 ? (scene + 2) % size : other;
  }

  private String portable(String id, String type) {
    objects.add(
        object("id", id, "title", id, "type", List.of(type), "msg", "Here lies " + id + "."));
    return id;
  }

  private String door(int scene) {
    String id = "door" + scene;
    doors.add(
        object(
            "id",
            id,
            "title",
            id,
            "connects",
            List.of("s" + scene, "s" + elsewhere(scene)),
            "status",
            2,
            "key",
            List.of("key" + scene)));
    return id;
  }

  private String machine(int scene) {
    String id = "machine" + scene;
    Map<String, Object> use =
        object(
            "id",
            "tool" + (scene - 1),
            "msg",
            "The machine turns over.",
            "code",
            List.of("START_EVENT " + anyEvent(), "$health += 2"));
    objects.add(
        object("id", id, "title", id, "type", List.of("CANNOT_CARRY"), "workswith", List.of(use)));
    return id;
  }

  private String keeper(int scene) {
    String id = "keeper" + scene;
    Map<String, Object> talk =
        object(
            "id", "talk",
            "msg", "The keeper promises a change.",
            "code", List.of("STOP_EVENT " + anyEvent(), "STOP_EVENT " + anyEvent()));
    Map<String, Object> rest =
        object(
            "id",
            "rest",
            "condition",
            "$turns > " + Generators.LIFETIME,
            "msg",
            "You rest at last.",
            "code",
            List.of("END"));
    characters.add(
        object(
            "id", id, "name", id, "defaultMsg", "A keeper nods.", "actions", List.of(talk, rest)));
    return id;
  }

  private Map<String, Object> behaviour() {
    return object("id", anyEvent(), "msg", "It is worse here.", "code", List.of("$health -= 1"));
  }

  private String anyEvent() {
    return EVENTS.get(random.nextInt(EVENTS.size()));
  }
}
