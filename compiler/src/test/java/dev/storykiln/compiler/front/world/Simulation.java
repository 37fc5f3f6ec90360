package dev.storykiln.compiler.front.world;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Plays a {@link RandomWorld} straight from its JSON, with sets of names, as the manual words the
 * rules. It shares no code with the compiler, and knows only flags and {@code $health}.
 */
final class Simulation {
  final Set<String> flags;
  final Set<String> inventory;
  final List<String> lines = new ArrayList<>();
  final Set<String> doorLines = new HashSet<>();
  final Map<String, Runnable> choices = new LinkedHashMap<>();
  String scene;
  String ending = "";
  long health;
  long turns;

  private final JsonNode world;
  private final Map<String, Set<String>> contents = new HashMap<>();
  private final Map<String, Integer> status = new HashMap<>();
  private final List<String> events = new ArrayList<>();

  Simulation(JsonNode world) {
    this.world = world;
    flags = strings(world.path("evnt"));
    inventory = strings(world.path("inventory"));
    scene = world.path("locat").asText();
    health = world.at("/health/current").asLong();
    world.path("doors").forEach(door -> status.put(id(door), door.path("status").asInt()));
    world.path("events").forEach(event -> events.add(id(event)));
    events.add("e" + events.size());
    show();
  }

  void choose(String id) {
    lines.clear();
    turns++;
    choices.get(id).run();
    show();
  }

  private void show() {
    say(find("scenes", scene).path("description").asText());
    Set<String> handled = new HashSet<>();
    while (ending.isEmpty()) {
      Optional<String> next =
          events.stream().filter(id -> flags.contains(id) && !handled.contains(id)).findFirst();
      if (next.isEmpty()) {
        break;
      }
      handled.add(next.get());
      handle(next.get());
    }
    present("chars").forEach(each -> say(firstOf(each, "defaultMsg", "name", "id")));
    present("objects").forEach(each -> say(firstOf(each, "msg", "title", "id")));
    choices.clear();
    doorLines.clear();
    if (present("chars").stream().noneMatch(each -> each.path("disableExits").asBoolean())) {
      offerExits();
    }
    offerThings();
    if (!ending.isEmpty()) {
      choices.clear();
    }
  }

  private void handle(String event) {
    String fallback = find("events", event).path("defaultMsg").asText();
    respond(applying(find("scenes", scene).path("events"), event), fallback);
    for (JsonNode character : inOrder("chars")) {
      if (ending.isEmpty() && here("chars").contains(id(character))) {
        respond(applying(character.path("events"), event), "");
      }
    }
  }

  private void offerExits() {
    Set<String> exits = new HashSet<>(here("exits"));
    for (JsonNode door : world.path("doors")) {
      if (status.get(id(door)) == 0 && strings(door.path("connects")).contains(scene)) {
        exits.add(id(door));
      }
    }
    for (int round = 0; round < status.size(); round++) {
      for (String exit : List.copyOf(exits)) {
        if (status.getOrDefault(exit, -1) == 0) {
          Set<String> sides = strings(find("doors", exit).path("connects"));
          sides.remove(scene);
          exits.addAll(sides);
        }
      }
    }
    exits.forEach(this::offerExit);
  }

  private void offerExit(String exit) {
    JsonNode door = find("doors", exit);
    if (door.isMissingNode()) {
      choices.put("go:" + exit, () -> scene = exit);
    } else if (status.get(exit) == 1) {
      doorLines.add(door.path("title").asText() + " is closed.");
      choices.put("open:" + exit, () -> status.put(exit, 0));
    } else if (status.get(exit) == 2) {
      doorLines.add(door.path("title").asText() + " is locked.");
      for (String key : strings(door.path("key"))) {
        if (inventory.contains(key)) {
          choices.put(
              "unlock:" + exit + ":" + key,
              () -> {
                status.put(exit, 1);
                inventory.remove(key);
              });
        }
      }
    }
  }

  private void offerThings() {
    for (JsonNode object : present("objects")) {
      if (object.has("type") && !strings(object.path("type")).contains("CANNOT_CARRY")) {
        choices.put(
            "take:" + id(object),
            () -> {
              run(object.path("code"));
              here("objects").remove(id(object));
              inventory.add(id(object));
            });
      }
    }
    for (String kind : List.of("objects", "chars")) {
      for (JsonNode target : present(kind)) {
        for (JsonNode use : target.path("workswith")) {
          if (inventory.contains(id(use))) {
            offer("use:" + id(use) + ":" + id(target), applying(target.path("workswith"), id(use)));
          }
        }
      }
    }
    for (JsonNode character : present("chars")) {
      JsonNode actions = character.path("actions");
      actions.forEach(
          act -> offer("act:" + id(character) + ":" + id(act), applying(actions, id(act))));
    }
  }

  private void offer(String id, JsonNode response) {
    if (!response.isMissingNode()) {
      choices.put(id, () -> respond(response, ""));
    }
  }

  private JsonNode applying(JsonNode responses, String id) {
    for (JsonNode response : responses) {
      String test = response.path("condition").asText();
      if (id(response).equals(id)
          && (test.isEmpty() || flags.contains(test.replace("! ", "")) != test.startsWith("!"))) {
        return response;
      }
    }
    return JsonNodeFactory.instance.missingNode();
  }

  private void respond(JsonNode response, String fallback) {
    say(response.path("msg").asText(fallback));
    run(response.path("code"));
  }

  private void run(JsonNode code) {
    for (JsonNode statement : code) {
      List<String> words = List.of(statement.asText().split(" "));
      run(words.get(0), words.subList(1, words.size()));
    }
    ending = health == 0 ? "lose" : ending;
  }

  private void run(String verb, List<String> ids) {
    switch (verb) {
      case "ADD_OBJ" -> here("objects").addAll(ids);
      case "REMOVE_OBJ" -> here("objects").removeAll(ids);
      case "ADD_CHAR" -> here("chars").addAll(ids);
      case "REMOVE_CHAR" -> here("chars").removeAll(ids);
      case "REMOVE_EXIT" -> here("exits").removeAll(ids);
      case "START_EVENT" -> flags.addAll(ids);
      case "STOP_EVENT", "!" -> flags.removeAll(ids);
      case "END" -> ending = ids.isEmpty() ? "win" : "lose";
      case "$health" -> {
        long changed = health + Long.parseLong(ids.get(0).charAt(0) + ids.get(1));
        health = Math.max(0, Math.min(world.at("/health/max").asLong(), changed));
      }
      case "ADD_EXIT" -> {
        here("exits").add(ids.get(0));
        if (ids.size() == 2
            && strings(find("doors", ids.get(0)).path("key")).contains(ids.get(1))) {
          status.replace(ids.get(0), 2, 1);
        }
      }
      default -> flags.add(verb);
    }
  }

  private void say(String line) {
    if (!line.isEmpty()) {
      lines.add(line);
    }
  }

  private Set<String> here(String kind) {
    return contents.computeIfAbsent(scene + kind, key -> strings(find("scenes", scene).path(kind)));
  }

  private List<JsonNode> inOrder(String kind) {
    Set<String> ids = strings(find("scenes", scene).path(kind));
    world.path(kind).forEach(each -> ids.add(id(each)));
    return ids.stream().map(id -> find(kind, id)).toList();
  }

  private List<JsonNode> present(String kind) {
    return inOrder(kind).stream().filter(each -> here(kind).contains(id(each))).toList();
  }

  private JsonNode find(String kind, String id) {
    return applying(world.path(kind), id);
  }

  private static String firstOf(JsonNode node, String... fields) {
    return Stream.of(fields)
        .map(field -> node.path(field).asText())
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElseThrow();
  }

  private static String id(JsonNode node) {
    return node.path("id").asText();
  }

  private static Set<String> strings(JsonNode list) {
    Set<String> strings = new LinkedHashSet<>();
    list.forEach(item -> strings.add(item.asText()));
    return strings;
  }
}
