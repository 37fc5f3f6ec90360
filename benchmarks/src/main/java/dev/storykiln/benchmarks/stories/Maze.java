package dev.storykiln.benchmarks.stories;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * An Adventure of flags alone, which every engine can play. Each room has a way to the next among
 * its first three choices, so that a random walk is never caught.
 */
public record Maze(List<Room> rooms, int flagCount) {
  /** How many choices a screen offers at most. */
  public static final int OFFERED = 3;

  private static final String SCENERY = " Water ticks in the pipes, and the lamp is low.".repeat(3);

  public record Room(String id, String description, List<MazeChoice> choices) {}

  public record MazeChoice(
      int target,
      String text,
      List<FlagValue> condition,
      List<FlagValue> result,
      int treasures,
      String response) {}

  public record FlagValue(int flag, boolean value) {
    String name() {
      return "p_" + flag;
    }
  }

  static Maze generate(int size, Random random) {
    int flagCount = Math.max(16, size);
    List<Room> rooms = new ArrayList<>();
    for (int room = 0; room < size; room++) {
      List<MazeChoice> choices = new ArrayList<>();
      int count = random.nextInt(2, 6);
      for (int i = 0; i < count; i++) {
        choices.add(
            new MazeChoice(
                random.nextDouble() < 0.3 ? room : Generators.neighbour(random, room, size),
                "Try lever " + i + " in hall " + room + ".",
                literals(random, Generators.pick(random, 0, 1, 1, 2, 3), room, flagCount),
                literals(random, Generators.pick(random, 0, 1, 1, 2), room, flagCount),
                Generators.pick(random, 0, 0, 0, 1, 3),
                random.nextDouble() < 0.6
                    ? "Lever " + i + " of hall " + room + " gives way."
                    : ""));
      }
      choices.add(
          random.nextInt(OFFERED),
          new MazeChoice(
              (room + 1) % size, "Leave hall " + room + ".", List.of(), List.of(), 0, ""));
      rooms.add(new Room("l" + room, "Hall " + room + "." + SCENERY, choices));
    }
    return new Maze(rooms, flagCount);
  }

  /** Most of a room's flags are shared with the rooms near it. */
  private static List<FlagValue> literals(Random random, int count, int room, int flagCount) {
    SortedSet<Integer> flags = new TreeSet<>();
    for (int i = 0; i < count; i++) {
      flags.add(
          random.nextDouble() < 0.8
              ? Math.floorMod(room + (int) (random.nextGaussian() * 6), flagCount)
              : random.nextInt(flagCount));
    }
    return flags.stream().map(flag -> new FlagValue(flag, random.nextBoolean())).toList();
  }

  /** A condition or a result, as the Adventure format spells it. */
  public static String expression(List<FlagValue> literals) {
    return literals.stream()
        .map(literal -> (literal.value() ? "" : "! ") + literal.name())
        .collect(joining(" && "));
  }

  /** What a maze's Adventure has besides flags. None changes which choices are offered. */
  enum Variant {
    PLAIN,
    /** Each description shows the count of treasures. */
    SHOWN,
    /** Each menu's first choice also tests that count. */
    GUARDED
  }

  String json(Variant variant) {

    Map<String, Object> locations = new LinkedHashMap<>();
    for (Room room : rooms) {
      List<Map<String, Object>> choices = room.choices().stream().map(this::json).toList();
      if (variant == Variant.GUARDED) {
        choices
            .get(0)
            .compute(
                "condition",
                (key, flags) -> "$treasures >= 0" + ("".equals(flags) ? "" : " && " + flags));
      }
      locations.put(
          room.id(),
          Generators.object(
              "type",
              "location",
              "title",
              "Hall " + locations.size(),
              "description",
              room.description() + (variant == Variant.SHOWN ? " You hold $treasures." : ""),
              "image_id",
              "1",
              "choices",
              choices));
    }
    return Generators.json(
        Generators.object("title", "Maze", "location_id", "l0", "locations", locations));
  }

  private Map<String, Object> json(MazeChoice choice) {
    return Generators.object(
        "type", "choice",
        "id", rooms.get(choice.target()).id(),
        "description", choice.text(),
        "condition", expression(choice.condition()),
        "result", expression(choice.result()),
        "treasures", String.valueOf(choice.treasures()),
        "response", choice.response());
  }

  /** The same story in ink, with no more variables and tests than it needs. */
  public String ink() {
    SortedSet<String> flags = new TreeSet<>();
    List<String> knots = new ArrayList<>();
    for (Room room : rooms) {
      knots.add("=== " + room.id());
      knots.add(room.description());
      for (int i = 0; i < room.choices().size(); i++) {
        MazeChoice choice = room.choices().get(i);
        choice.condition().forEach(literal -> flags.add(literal.name()));
        choice.result().forEach(literal -> flags.add(literal.name()));
        addInk(choice, i >= OFFERED, knots);
      }
    }
    return flags.stream().map(flag -> "VAR " + flag + " = false\n").collect(joining())
        + ("VAR treasures = 0\n-> l0\n" + String.join("\n", knots) + "\n");
  }

  private void addInk(MazeChoice choice, boolean mayNotFit, List<String> lines) {
    List<String> tests = new ArrayList<>();
    choice.condition().forEach(test -> tests.add((test.value() ? "" : "not ") + test.name()));
    if (mayNotFit) {
      tests.add("CHOICE_COUNT() < " + OFFERED);
    }
    String guard = tests.isEmpty() ? "" : "{" + String.join(" and ", tests) + "} ";
    lines.add("+ " + guard + "[" + choice.text() + "]");
    choice.result().forEach(effect -> lines.add("  ~ " + effect.name() + " = " + effect.value()));
    if (choice.treasures() > 0) {
      lines.add("  ~ treasures += " + choice.treasures());
    }
    if (!choice.response().isEmpty()) {
      lines.add("  " + choice.response());
    }
    lines.add("  -> " + rooms.get(choice.target()).id());
  }
}
