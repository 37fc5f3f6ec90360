package dev.storykiln.benchmarks.check;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** An Adventure story that is being generated. It starts in the first room that is mentioned. */
final class AdventureDraft {
  private final ObjectNode story = JsonNodeFactory.instance.objectNode().put("max_choices", 1000);
  private final ObjectNode rooms = story.putObject("locations");
  private int treasures;

  /** A room that is given no choice is an ending. */
  ObjectNode room(String id) {
    if (rooms.isEmpty()) {
      story.put("location_id", id);
    }
    return rooms.withObjectProperty(id);
  }

  ObjectNode choice(String from, String to, String condition, String result) {
    ObjectNode choice = room(from).withArrayProperty("choices").addObject();
    room(to);
    choice.put("id", to).put("description", "On to " + to + ".");
    return choice.put("condition", condition).put("result", result);
  }

  void passage(String from, String to, String condition) {
    choice(from, to, condition, "");
    choice(to, from, "", "");
  }

  /** A choice that sets a flag, once. */
  ObjectNode pickUp(String room, String flag, String condition) {
    return choice(room, room, "!" + flag + (condition.isEmpty() ? "" : " && " + condition), flag);
  }

  void chest(String room) {
    pickUp(room, "chest_" + room, "").put("treasures", 1);
    story.put("treasure_total", ++treasures);
  }

  ObjectNode json() {
    return story;
  }
}
