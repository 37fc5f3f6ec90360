package dev.storykiln.tools.session;

import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Globals;
import dev.storykiln.runtime.Item;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A screen as what JSON can hold: maps, lists, strings, numbers and booleans. */
public final class ScreenData {
  private ScreenData() {}

  public static Map<String, Object> of(Playthrough play) {
    Story story = play.story();
    Map<String, Object> screen = new LinkedHashMap<>();
    screen.put("story", story.id());
    screen.put("format", story.format());
    screen.put("location", play.location());
    screen.put("title", play.title());
    screen.put("image", play.image());
    optional(screen, "tags", play.locationTags());
    screen.put("text", play.text());
    screen.put("lines", lines(play));
    screen.put("choices", choices(play));
    screen.put("ended", play.ended());
    optional(screen, "ending", play.ending());
    screen.put("flags", flags(play));
    screen.put("variables", variables(play));
    if (story.hasStage()) {
      screen.put("backdrop", play.backdrop());
      screen.put("camera", play.camera());
      screen.put("characters", characters(play));
    }
    if (!story.objects().isEmpty() || !story.events().isEmpty() || !play.health().isEmpty()) {
      screen.put("inventory", play.inventory());
      screen.put("events", play.events());
      screen.put("health", play.health());
    }
    return screen;
  }

  private static List<Object> lines(Playthrough play) {
    List<Object> lines = new ArrayList<>();
    for (int i = 0; i < play.lineCount(); i++) {
      Map<String, Object> line = new LinkedHashMap<>();
      Cue cue = play.cue(i);
      if (cue == null) {
        optional(line, "speaker", play.speaker(i));
        line.put("text", play.lineText(i));
      } else {
        line.put("cue", cue.kind());
        optional(line, "character", cue.character());
        optional(line, "attribute", cue.attribute());
        line.put("value", cue.value());
        optional(line, "arguments", play.cueArguments(i));
      }
      optional(line, "tags", play.lineTags(i));
      lines.add(line);
    }
    return lines;
  }

  private static List<Object> choices(Playthrough play) {
    List<Object> choices = new ArrayList<>();
    for (int i = 0; i < play.choiceCount(); i++) {
      Map<String, Object> choice = new LinkedHashMap<>();
      choice.put("id", play.choiceId(i));
      choice.put("text", play.choiceText(i));
      optional(choice, "verb", play.choiceVerb(i));
      optional(choice, "subjects", play.choiceSubjects(i));
      optional(choice, "tags", play.choiceTags(i));
      choices.add(choice);
    }
    return choices;
  }

  private static List<String> flags(Playthrough play) {
    List<String> set = new ArrayList<>();
    for (String flag : play.story().flags()) {
      if (play.flag(flag)) {
        set.add(flag);
      }
    }
    return set;
  }

  private static Map<String, Object> variables(Playthrough play) {
    Map<String, Object> variables = new LinkedHashMap<>();
    Globals globals = play.globals();
    for (String name : globals.names()) {
      variables.put(name, plain(globals.get(name)));
    }
    return variables;
  }

  private static Object plain(Object value) {
    if (value instanceof List<?> items) {
      List<String> names = new ArrayList<>();
      for (Object item : items) {
        names.add(((Item) item).name());
      }
      return names;
    }
    return value instanceof Location place ? place.name() : value;
  }

  private static Map<String, Object> characters(Playthrough play) {
    Map<String, Object> characters = new LinkedHashMap<>();
    for (String character : play.story().characters()) {
      characters.put(character, play.attributes(character));
    }
    return characters;
  }

  private static void optional(Map<String, Object> object, String name, String value) {
    if (!value.isEmpty()) {
      object.put(name, value);
    }
  }

  private static void optional(Map<String, Object> object, String name, List<String> values) {
    if (!values.isEmpty()) {
      object.put(name, values);
    }
  }
}
