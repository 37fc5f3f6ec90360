package dev.storykiln.benchmarks.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Generates stories whose verdict is known from how they are built. */
final class StoryShapes {
  /** What a treasure hunt has besides its corridor. */
  enum Twist {
    /** The last key can be thrown away. */
    TRAP,
    /** Each chest is in a side room. */
    ALCOVES,
    /** The way out needs half of the treasure, so the total is part of the state. */
    TOLL
  }

  private StoryShapes() {}

  /** A corridor with locked doors and one-time treasures: about 2^treasures states. */
  static ObjectNode hunt(int rooms, int treasures, int keys, Twist... twists) {
    List<Twist> chosen = List.of(twists);
    Random random = new Random(1);
    AdventureDraft story = new AdventureDraft();
    int stretch = rooms / (keys + 1);
    for (int i = 0; i < rooms - 2; i++) {
      boolean locked = i > 0 && i % stretch == 0 && i / stretch <= keys;
      story.passage("r" + i, "r" + (i + 1), locked ? "key" + i / stretch : "");
    }
    String toll = chosen.contains(Twist.TOLL) ? "$treasures >= " + treasures / 2 : "";
    story.choice("r" + (rooms - 2), "out", toll, "");
    for (int key = 1; key <= keys; key++) {
      String room = "r" + (key * stretch - 1 - random.nextInt(stretch - 1));
      story.choice(room, room, "!took" + key, "took" + key + " && key" + key);
    }
    for (int room : shuffled(rooms - 1, random).subList(0, treasures)) {
      if (chosen.contains(Twist.ALCOVES)) {
        story.passage("r" + room, "alcove" + room, "");
      }
      story.chest((chosen.contains(Twist.ALCOVES) ? "alcove" : "r") + room);
    }
    if (chosen.contains(Twist.TRAP)) {
      String well = "r" + keys * stretch;
      story.choice(well, well, "key" + keys, "!key" + keys);
    }
    return story.json();
  }

  /** Wings off one hall, each with a three-step puzzle. The gate needs them all solved. */
  static ObjectNode hub(int wings) {
    AdventureDraft story = new AdventureDraft();
    List<String> seals = new ArrayList<>();
    for (int wing = 0; wing < wings; wing++) {
      String name = "w" + wing;
      story.passage("hall", name + "a", "");
      story.passage(name + "a", name + "b", "");
      story.passage(name + "b", name + "c", name + "lever");
      story.pickUp(name + "a", name + "lever", name + "crank");
      story.pickUp(name + "b", name + "crank", "");
      story.pickUp(name + "c", name + "seal", "");
      story.chest(name + "c");
      seals.add(name + "seal");
    }
    story.choice("hall", "out", String.join(" && ", seals), "");
    return story.json();
  }

  /** An open square of rooms with a chest in every third, and keys that far-off vaults use up. */
  static ObjectNode grid(int side, int vaults) {
    Random random = new Random(1);
    AdventureDraft story = new AdventureDraft();
    int cells = side * side;
    for (int cell = 0; cell < cells; cell++) {
      if (cell % side < side - 1) {
        story.passage("c" + cell, "c" + (cell + 1), "");
      }
      if (cell + side < cells) {
        story.passage("c" + cell, "c" + (cell + side), "");
      }
      if (cell % 3 == 0) {
        story.chest("c" + cell);
      }
    }
    for (int vault = 0; vault < vaults; vault++) {
      String hook = "c" + random.nextInt(cells);
      String door = "c" + random.nextInt(cells);
      story.choice(hook, hook, "!took" + vault, "took" + vault + " && key" + vault);
      story.choice(door, door, "key" + vault, "!key" + vault + " && open" + vault);
      story.passage(door, "vault" + vault, "open" + vault);
      story.chest("vault" + vault);
    }
    story.choice("c" + (cells - 1), "out", "open0", "");
    return story.json();
  }

  /** Chapters with no way back. Each decision is recalled within the next {@code memory}. */
  static ObjectNode novel(int chapters, int memory) {
    Random random = new Random(1);
    AdventureDraft story = new AdventureDraft();
    for (int chapter = 0; chapter < chapters; chapter++) {
      String here = "ch" + chapter;
      String next = "ch" + (chapter + 1);
      story.choice(here, next, "", "kind" + chapter + " && $trust += 1");
      story.choice(here, next, "", "$trust -= 1");
      if (chapter > 0) {
        int recalled = chapter - 1 - random.nextInt(Math.min(chapter, memory));
        story.choice(here, next, "kind" + recalled, "$trust += random(1, 3)");
      }
    }
    story.choice("ch" + chapters, "together", "$trust > 0", "");
    story.choice("ch" + chapters, "apart", "$trust <= 0", "");
    return story.json();
  }

  /** Every room has a switch that needs two flags from anywhere and changes two more. */
  static ObjectNode tangle(int rooms) {
    Random random = new Random(1);
    AdventureDraft story = new AdventureDraft();
    for (int room = 0; room < rooms; room++) {
      List<Integer> flags = shuffled(rooms, random);
      String here = "r" + room;
      story.choice(here, "r" + (room + 1) % rooms, "", "");
      story.pickUp(here, "f" + room, "!f" + (room + 1 + random.nextInt(rooms - 1)) % rooms);
      story.choice(
          here,
          here,
          "f" + flags.get(0) + " && !f" + flags.get(1),
          "!f" + flags.get(2) + " && f" + flags.get(3));
    }
    story.choice("r0", "out", "", "");
    return story.json();
  }

  /** Gold that can be earned and spent without limit: there is no last state. */
  static ObjectNode market() {
    AdventureDraft story = new AdventureDraft();
    story.choice("market", "market", "", "$gold += 1");
    story.choice("market", "market", "$gold >= 5", "$gold -= 5 && fed");
    story.choice("market", "out", "fed", "");
    return story.json();
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
