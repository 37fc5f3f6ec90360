package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.Header;
import dev.storykiln.compiler.front.shared.lower.Pictures;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Event;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Spot;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads and checks a world's variables. What it gives is only whole if it reported no error. */
final class WorldReader {
  private static final List<String> VARIABLES =
      Header.fieldsWith(
          "scenes", "objects", "events", "doors", "chars", "locat", "evnt", "health", "inventory");
  private static final List<String> SCENE_FIELDS =
      List.of(
          "id",
          "title",
          "description",
          "events",
          "exits",
          "objects",
          "chars",
          "image_id",
          "tags",
          "ending");
  private static final List<String> OBJECT_FIELDS =
      List.of("id", "title", "msg", "workswith", "code", "type", "tags");
  private static final List<String> CHARACTER_FIELDS =
      List.of("id", "name", "defaultMsg", "workswith", "events", "actions", "disableExits", "tags");
  private static final List<String> DOOR_FIELDS =
      List.of("id", "title", "connects", "status", "key", "tags");

  /** In the order of their numbers, from 1. */
  private static final List<String> TYPES =
      List.of("KEY", "PROP", "WEAPON", "FLAG", "CONTAINER", "CANNOT_CARRY", "LOCK");

  private final Fields top;
  private final StoryBuilder story;
  private final Diagnostics diagnostics;
  private final Pictures pictures;
  private final Ids ids;
  private final Mentions mentions;
  private final CodeParser parser;
  private final ResponseReader responses;

  WorldReader(Fields top, Path path, StoryBuilder story, Diagnostics diagnostics) {
    this.top = top;
    this.story = story;
    this.diagnostics = diagnostics;
    pictures = new Pictures(path, story, diagnostics);
    ids = new Ids(top, diagnostics);
    mentions = new Mentions(story.names());
    parser = new CodeParser(ids, mentions, story, diagnostics);
    responses = new ResponseReader(ids, mentions, parser, story, diagnostics);
  }

  /** Whether a top-level variable means anything. */
  static boolean knows(String variable) {
    return VARIABLES.contains(variable);
  }

  World world() {
    top.warnOfMisspelt(VARIABLES);
    VariableSymbol turns = story.names().declareVariable("turns", 0, Range.ALL, top.span());
    VariableSymbol health = HealthReader.read(top, story, diagnostics);
    for (Snippet event : top.texts("evnt")) {
      mentions.started(event, true);
    }
    for (Fields event : ids.declared("event").values()) {
      mentions.started(event.text("id"), false);
    }
    story.header().read(top);
    for (Kind kind : Kind.values()) {
      story.header().allowRenamesTo(ids.declared(kind.noun()).keySet());
    }
    mentions.condition(top.text("goal"));
    top.members("external").forEach(external -> mentions.condition(external.key()));
    Map<String, Scene> scenes = new LinkedHashMap<>();
    ids.declared("scene").forEach((id, fields) -> scenes.put(id, scene(id, fields)));
    Map<String, Door> doors = new LinkedHashMap<>();
    ids.declared("door").forEach((id, fields) -> doors.put(id, door(id, fields)));
    Map<Spot, Thing> things = new LinkedHashMap<>();
    for (Kind kind : List.of(Kind.OBJECT, Kind.CHARACTER)) {
      for (Map.Entry<String, Fields> each : ids.declared(kind.noun()).entrySet()) {
        Spot spot = new Spot(kind, each.getKey());
        Fields fields = each.getValue();
        things.put(spot, kind == Kind.OBJECT ? object(spot, fields) : character(spot, fields));
      }
    }
    parser.reportMisspeltStatements();
    mentions.warnOfSlips(ids.declared("event").keySet(), diagnostics);
    Set<String> inventory = ids.check("object", top.texts("inventory"));
    return new World(scenes, doors, things, events(), start(), inventory, turns, health);
  }

  private String start() {
    Set<String> scenes = ids.declared("scene").keySet();
    DataNode written = top.get("scenes");
    if (written == null || (written instanceof DataNode.Sequence list && list.items().isEmpty())) {
      diagnostics.error(top.spanOf("scenes"), "this world has no scenes");
    }
    DataNode locat = top.get("locat");
    if (locat == null || scenes.isEmpty()) {
      return scenes.stream().findFirst().orElse("");
    }
    DataNode id = Objects.requireNonNullElse(WorldFile.member(locat, "id"), locat);
    Snippet start = Fields.text(id, "locat", diagnostics);
    return start.isBlank() ? "" : ids.check("scene", start);
  }

  private Scene scene(String id, Fields fields) {
    fields.warnOfOthersThan(SCENE_FIELDS);
    String key = "scene/" + id;
    Text title = story.script().text(key + "/title", fields.text("title"), id);
    String image = pictures.pack(fields.text("image_id"));
    Set<Spot> contents = new LinkedHashSet<>();
    for (Kind kind : Kind.values()) {
      String list = kind == Kind.CHARACTER ? "chars" : kind.noun() + "s";
      for (String held : ids.check(kind.noun(), fields.texts(list))) {
        contents.add(new Spot(kind, held));
      }
    }

    return new Scene(
        story.location(id, title, image, story.tags(fields), fields.spanOf("id")),
        story.arrival(id),
        firstOf(fields, "title", "id"),
        responses.line(key + "/description", fields.text("description"), id, List.of()),
        fields.ending(),
        contents,
        responses.reactions(fields, key, id));
  }

  private Door door(String id, Fields fields) {
    fields.warnOfOthersThan(DOOR_FIELDS);
    long status = fields.number("status").orElse(1);
    if (status < 0 || status > 2) {
      diagnostics.error(
          fields.spanOf("status"), "\"status\" must be 0 (open), 1 (closed) or 2 (locked)");
    }
    return new Door(
        id,
        new Snippet(fields.text("title").id(), fields.spanOf("id")),
        story.tags(fields),
        ids.check("exit", fields.texts("connects")),
        ids.check("object", fields.texts("key")),
        status == 0,
        status == 2);
  }

  private Thing object(Spot spot, Fields fields) {
    fields.warnOfOthersThan(OBJECT_FIELDS);
    String key = "object/" + spot.id();
    List<String> tags = story.tags(fields);
    CommandList taking = parser.code(fields);
    return new Thing(
        spot,
        firstOf(fields, "title", "id"),
        responses.line(key + "/msg", firstOf(fields, "msg", "title", "id"), "", tags),
        tags,
        isPortable(fields) ? taking : null,
        false,
        responses.uses(fields, key),
        Map.of(),
        Map.of());
  }

  private boolean isPortable(Fields object) {
    boolean portable = object.get("type") != null;
    for (Snippet written : object.texts("type")) {
      String type = written.id().toUpperCase(Locale.ROOT).replace("OBJTYPE.", "");
      if (type.matches("[1-7](\\.0{1,2})?")) {
        type = TYPES.get(type.charAt(0) - '1');
      } else if (!TYPES.contains(type)) {
        diagnostics.unknown(written.span(), "type", written.id(), TYPES);
      }
      portable &= !type.equals("CANNOT_CARRY");
    }
    return portable;
  }

  private Thing character(Spot spot, Fields fields) {
    fields.warnOfOthersThan(CHARACTER_FIELDS);
    String key = "character/" + spot.id();
    List<String> tags = story.tags(fields);
    return new Thing(
        spot,
        firstOf(fields, "name", "id"),
        responses.line(key + "/defaultMsg", firstOf(fields, "defaultMsg", "name", "id"), "", tags),
        tags,
        null,
        fields.truth("disableExits"),
        responses.uses(fields, key),
        responses.actions(fields, key),
        responses.reactions(fields, key, ""));
  }

  private Map<String, Event> events() {
    Map<String, Event> events = new LinkedHashMap<>();
    for (FlagSymbol active : mentions.eventsAfter(ids.declared("event").keySet())) {
      String id = active.name();
      Fields fields = ids.declared("event").get(id);
      List<Statement> line = List.of();
      if (fields != null) {
        fields.warnOfOthersThan(List.of("id", "defaultMsg", "tags"));
        String key = "event/" + id + "/defaultMsg";
        line = responses.line(key, fields.text("defaultMsg"), "", story.tags(fields));
      }
      events.put(id, new Event(id, events.size(), active, line));
      story.listAsEvent(id, active);
    }
    return events;
  }

  private static Snippet firstOf(Fields fields, String... names) {
    int at = 0;
    while (at < names.length - 1 && fields.get(names[at]) == null) {
      at++;
    }
    Snippet text = fields.text(names[at]);
    return new Snippet(text.id(), text.span());
  }
}
