package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Saves in a ring of scenes full of treasure, and edits it. A model says what the player holds; one
 * round of the ring must then pay for exactly the rest.
 */
class RevisedWorldsTest {
  private static final int WORLDS = Integer.getInteger("novels", 60);

  private static final class Room {
    String id;
    String text;
  }

  private static final class Treasure {
    String id;
    String title;
    int worth;

    /** Null if the player starts with it. */
    Room room;
  }

  private record Saved(byte[] save, Room at, Set<Treasure> held, long gold) {}

  private final List<Room> rooms = new ArrayList<>();
  private final List<Treasure> treasures = new ArrayList<>();
  private final ObjectMapper json = new ObjectMapper();
  private ObjectNode renames;
  private Random random;
  private int serial;
  @TempDir Path folder;

  @Test
  void nothingPaysTwiceAndNothingIsLost() {
    int judged = 0;
    for (long seed = 0; seed < WORLDS; seed++) {
      random = new Random(new SplittableRandom(seed).nextLong());
      renames = json.createObjectNode();
      rooms.clear();
      treasures.clear();
      for (int i = 3 + random.nextInt(4); i > 0; i--) {
        addRoom();
        addTreasure();
        addTreasure();
      }
      List<Saved> saves = play(load(Engine.INTERPRETED));
      for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
        edit();
      }
      Story edited = load(seed % 8 == 0 ? Engine.COMPILED : Engine.INTERPRETED);
      for (Saved saved : saves) {
        judge(edited.restore(saved.save()), saved, seed);
        judged++;
      }
    }
    if (System.getProperty("novels") != null) {
      System.out.println("Worlds: " + judged + " saves, all right");
    }
  }

  private <T> T any(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }

  private void addRoom() {
    Room room = new Room();
    room.id = "room" + serial++;
    room.text = "A quiet room, the " + serial + "th.";
    rooms.add(random.nextInt(rooms.size() + 1), room);
  }

  private void addTreasure() {
    Treasure treasure = new Treasure();
    treasure.id = "gem" + serial++;
    treasure.title = "a gem";
    treasure.worth = 1 + random.nextInt(99);
    treasure.room = random.nextInt(8) == 0 ? null : any(rooms);
    treasures.add(random.nextInt(treasures.size() + 1), treasure);
  }

  private void edit() {
    Treasure treasure = any(treasures);
    Room room = any(rooms);
    switch (random.nextInt(9)) {
      case 0, 1 -> treasure.room = room;
      case 2 -> treasure.room = null;
      case 3 -> addTreasure();
      case 4 -> addRoom();
      case 5 -> room.text = "Dust everywhere.";
      case 6 -> treasure.id = rename(treasure.id);
      case 7 -> room.id = rename(room.id);
      default -> treasure.title = "a jewel";
    }
  }

  private String rename(String id) {
    renames.put(id, "new" + serial);
    return "new" + serial++;
  }

  private Story load(Engine engine) {
    ObjectNode world = json.createObjectNode().put("locat", rooms.get(0).id);
    world.set("renamed", renames);
    list(null, world.putArray("inventory"));
    for (Room room : rooms) {
      ObjectNode scene = world.withArray("scenes").addObject().put("id", room.id);
      scene.put("description", room.text).putArray("exits").add(next(room).id);
      list(room, scene.putArray("objects"));
    }
    for (Treasure each : treasures) {
      ObjectNode object = world.withArray("objects").addObject().put("id", each.id);
      object.put("title", each.title).put("type", "PROP");
      object.putArray("code").add("$gold += " + each.worth);
    }
    return engine.load(Fixtures.read(Fixtures.write(folder.resolve("w.json"), world.toString())));
  }

  private void list(Room room, ArrayNode ids) {
    treasures.stream().filter(each -> each.room == room).forEach(each -> ids.add(each.id));
  }

  private Room next(Room room) {
    return rooms.get((rooms.indexOf(room) + 1) % rooms.size());
  }

  private List<Saved> play(Story story) {
    List<Saved> saves = new ArrayList<>();
    Playthrough play = story.start(1);
    Room at = rooms.get(0);
    Set<Treasure> held =
        new HashSet<>(treasures.stream().filter(each -> each.room == null).toList());
    long gold = 0;
    for (int step = 0; step < 16; step++) {
      saves.add(new Saved(play.save(), at, Set.copyOf(held), gold));
      Room here = at;
      List<Treasure> lying =
          treasures.stream().filter(each -> each.room == here && !held.contains(each)).toList();
      if (!lying.isEmpty() && random.nextBoolean()) {
        Treasure taken = any(lying);
        Moves.make(play, "take:" + taken.id);
        held.add(taken);
        gold += taken.worth;
      } else {
        at = next(at);
        Moves.make(play, "go:" + at.id);
      }
    }
    return saves;
  }

  private void judge(Playthrough play, Saved saved, long seed) {
    assertThat(play.location()).as("world %d", seed).isEqualTo(saved.at().id);
    long gold = saved.gold();
    List<String> held = new ArrayList<>();
    for (Treasure each : treasures) {
      if (saved.held().contains(each) || each.room == null) {
        held.add(each.id);
      } else {
        gold += each.worth;
      }
    }
    assertThat(play.inventory()).as("world %d", seed).containsExactlyInAnyOrderElementsOf(held);
    for (int moves = 0; moves < rooms.size(); ) {
      int last = play.choiceCount() - 1;
      moves += play.choiceVerb(last).equals("go") ? 1 : 0;
      play.choose(last);
    }
    assertThat(play.inventory()).as("world %d", seed).hasSameSizeAs(treasures);
    assertThat(play.variable("gold")).as("world %d", seed).isEqualTo(gold);
  }
}
