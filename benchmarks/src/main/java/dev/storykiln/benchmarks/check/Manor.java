package dev.storykiln.benchmarks.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Random;

/**
 * Generates a Game World: a tree of rooms with locked doors, keys that lie anywhere before their
 * doors, things to carry, and machines whose events cost health in far-off rooms.
 */
final class Manor {
  private final Random random = new Random(1);
  private final ObjectNode world = JsonNodeFactory.instance.objectNode().put("locat", "s0");
  private final ArrayNode scenes = world.putArray("scenes");

  private Manor() {}

  static ObjectNode of(int rooms) {
    return new Manor().build(rooms);
  }

  private ObjectNode build(int rooms) {
    world.putObject("health").put("current", 100).put("max", 100);
    for (int room = 0; room < rooms; room++) {
      scenes.addObject().put("id", "s" + room).put("description", "A room.");
    }
    for (int room = 1; room < rooms; room++) {
      connect(Math.max(0, room - 1 - random.nextInt(6)), room);
      if (room % 2 == 0) {
        portable("prop" + room, room);
      }
      if (room % 6 == 3) {
        machine(room, random.nextInt(rooms));
      }
    }
    portable("crown", rooms - 1).putArray("code").add("END");
    return world;
  }

  private void connect(int near, int far) {
    if (far % 5 != 0) {
      list(near, "exits").add("s" + far);
      list(far, "exits").add("s" + near);
      return;
    }
    ObjectNode door = world.withArrayProperty("doors").addObject().put("id", "door" + far);
    door.put("status", 2).putArray("connects").add("s" + near).add("s" + far);
    door.putArray("key").add("key" + far);
    list(near, "exits").add("door" + far);
    list(far, "exits").add("door" + far);
    portable("key" + far, random.nextInt(far));
  }

  private void machine(int room, int hurtsIn) {
    String event = "event" + room;
    ObjectNode use = object("machine" + room, room).putArray("workswith").addObject();
    use.put("id", "prop" + 2 * (1 + random.nextInt(room / 2)));
    use.putArray("code").add("START_EVENT " + event).add("REMOVE_OBJ machine" + room);
    ObjectNode effect = list(hurtsIn, "events").addObject().put("id", event);
    effect.putArray("code").add("STOP_EVENT " + event).add("$health -= 3");
  }

  private ObjectNode portable(String id, int room) {
    ObjectNode object = object(id, room);
    object.putArray("type").add("PROP");
    return object;
  }

  private ObjectNode object(String id, int room) {
    list(room, "objects").add(id);
    return world.withArrayProperty("objects").addObject().put("id", id);
  }

  private ArrayNode list(int room, String name) {
    return scenes.get(room).withArrayProperty(name);
  }
}
