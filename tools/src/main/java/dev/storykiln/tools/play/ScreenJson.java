package dev.storykiln.tools.play;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Globals;
import dev.storykiln.runtime.Item;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** A screen as a JSON object. It streams, since a mapper would double the time to start. */
public final class ScreenJson {
  private static final JsonFactory FACTORY = new JsonFactory().setCharacterEscapes(new Controls());

  private final Playthrough play;
  private final Story story;
  private final JsonGenerator json;

  private ScreenJson(Playthrough play, JsonGenerator json) {
    this.play = play;
    this.story = play.story();
    this.json = json;
  }

  /** The current screen, on one line with no line break. */
  public static String of(Playthrough play) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      new ScreenJson(play, json).screen();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }

  private void screen() throws IOException {
    json.writeStartObject();
    json.writeStringField("story", story.id());
    json.writeStringField("format", story.format());
    json.writeStringField("location", play.location());
    json.writeStringField("title", play.title());
    json.writeStringField("image", play.image());
    optional("tags", play.locationTags());
    json.writeStringField("text", play.text());
    lines();
    choices();
    json.writeBooleanField("ended", play.ended());
    optional("ending", play.ending());
    flagsAndVariables();
    if (story.hasStage()) {
      stage();
    }
    if (!story.objects().isEmpty() || !story.events().isEmpty() || !play.health().isEmpty()) {
      list("inventory", play.inventory());
      list("events", play.events());
      json.writeStringField("health", play.health());
    }
    json.writeEndObject();
  }

  private void lines() throws IOException {
    json.writeArrayFieldStart("lines");
    for (int i = 0; i < play.lineCount(); i++) {
      json.writeStartObject();
      Cue cue = play.cue(i);
      if (cue == null) {
        optional("speaker", play.speaker(i));
        json.writeStringField("text", play.lineText(i));
      } else {
        json.writeStringField("cue", cue.kind());
        optional("character", cue.character());
        optional("attribute", cue.attribute());
        json.writeStringField("value", cue.value());
        optional("arguments", play.cueArguments(i));
      }
      optional("tags", play.lineTags(i));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void choices() throws IOException {
    json.writeArrayFieldStart("choices");
    for (int i = 0; i < play.choiceCount(); i++) {
      json.writeStartObject();
      json.writeStringField("id", play.choiceId(i));
      json.writeStringField("text", play.choiceText(i));
      optional("verb", play.choiceVerb(i));
      optional("subjects", play.choiceSubjects(i));
      optional("tags", play.choiceTags(i));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void flagsAndVariables() throws IOException {
    json.writeArrayFieldStart("flags");
    for (String flag : story.flags()) {
      if (play.flag(flag)) {
        json.writeString(flag);
      }
    }
    json.writeEndArray();
    json.writeObjectFieldStart("variables");
    Globals globals = play.globals();
    for (String variable : globals.names()) {
      json.writeFieldName(variable);
      value(globals.get(variable));
    }
    json.writeEndObject();
  }

  private void value(Object value) throws IOException {
    if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        json.writeString(((Item) item).name());
      }
      json.writeEndArray();
    } else {
      json.writeObject(value instanceof Location place ? place.name() : value);
    }
  }

  private void stage() throws IOException {
    json.writeStringField("backdrop", play.backdrop());
    json.writeStringField("camera", play.camera());
    json.writeObjectFieldStart("characters");
    for (String character : story.characters()) {
      json.writeObjectFieldStart(character);
      for (Map.Entry<String, String> attribute : play.attributes(character).entrySet()) {
        json.writeStringField(attribute.getKey(), attribute.getValue());
      }
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void optional(String name, String value) throws IOException {
    if (!value.isEmpty()) {
      json.writeStringField(name, value);
    }
  }

  private void optional(String name, List<String> values) throws IOException {
    if (!values.isEmpty()) {
      list(name, values);
    }
  }

  private void list(String name, List<String> values) throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(new String[0]), 0, values.size());
  }
}
