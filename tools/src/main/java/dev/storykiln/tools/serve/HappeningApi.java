package dev.storykiln.tools.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.web.CastJson;
import dev.storykiln.tools.web.Json;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one game that Happening front ends play, a message at a time. See docs/http-api.md. */
final class HappeningApi {
  private static final String ACK = "ack";
  private static final Map<String, String> SET_BY_CUE =
      Map.of("to", "position", "animate", "animation");

  private final Library library;

  private @Nullable Playthrough game;

  /** How many of the screen's lines and cues the client has had. */
  private int delivered;

  /** What the delivered cues have set, by character. The game itself is a whole screen ahead. */
  private final ObjectNode changes = Json.object();

  HappeningApi(Library library) {
    this.library = library;
  }

  synchronized Reply next() throws IOException {
    Playthrough play = followEdits();
    if (delivered < play.lineCount()) {
      return Reply.json(line(play, delivered++));
    }
    ObjectNode message = message(play.ended() ? "end" : "choice", play.ending(), "");
    ArrayNode choices = message.withArrayProperty("choice");
    for (int i = 0; i < play.choiceCount(); i++) {
      choices.add(play.choiceText(i));
    }
    return Reply.json(message);
  }

  Reply choose(Request request) throws IOException {
    choose(request.body(JsonNode.class, "a bare JSON number, such as 0"));
    return Reply.json(ACK);
  }

  /** The index means the list that the client saw, so no edit is followed here. */
  private synchronized void choose(JsonNode index) {
    Playthrough play = game();
    if (delivered < play.lineCount()) {
      throw new HttpException(
          HttpException.CONFLICT, "no choice is due yet; GET /happening has more to tell");
    }
    if (play.ended()) {
      throw new HttpException(
          HttpException.CONFLICT, "the story has ended; POST /restart starts it again");
    }
    boolean whole = index.canConvertToExactIntegral() && index.canConvertToInt();
    if (!whole || index.intValue() < 0 || index.intValue() >= play.choiceCount()) {
      throw new HttpException(
          HttpException.BAD_REQUEST,
          "the body must be a bare JSON number from 0 to " + (play.choiceCount() - 1));
    }
    play.choose(index.intValue());
    delivered = 0;
  }

  synchronized Reply restart() throws IOException {
    begin();
    return Reply.json(ACK);
  }

  synchronized Reply character(String name) throws IOException {
    String id = name.toLowerCase(Locale.ROOT);
    if (!(CastJson.of(game().story()).get(id) instanceof ObjectNode attributes)) {
      throw new HttpException(
          HttpException.NOT_FOUND, "there is no character " + Diagnostic.quote(name));
    }
    return Reply.json(attributes.setAll(changes.withObjectProperty(id)));
  }

  private Story story() {
    List<String> ids = library.ids();
    if (ids.size() != 1) {
      throw new HttpException(
          HttpException.CONFLICT,
          "the API plays one story; start the server with --story and one of: "
              + String.join(", ", ids));
    }
    return library.version(ids.get(0)).story();
  }

  private Playthrough game() {
    return game == null ? begin() : game;
  }

  private Playthrough begin() {
    Playthrough play = story().start();
    game = play;
    delivered = 0;
    changes.removeAll();
    return play;
  }

  private Playthrough followEdits() {
    Playthrough play = game();
    Story latest = story();
    if (play.story().equals(latest)) {
      return play;
    }
    try {
      Playthrough migrated = latest.restore(play.save());
      delivered = delivered < play.lineCount() ? delivered : migrated.lineCount();
      game = migrated;
      return migrated;
    } catch (SaveException noPlaceLeft) {
      return begin();
    }
  }

  private ObjectNode line(Playthrough play, int index) {
    Cue cue = play.cue(index);
    ObjectNode message;
    if (cue == null) {
      message = message("output", play.lineText(index), play.speaker(index));
    } else {
      message = message(cue.kind(), cue.value(), cue.character());
      if (cue.kind().equals("change")) {
        message.put("attribute", cue.attribute());
      } else if (cue.kind().equals("emit")) {
        message.putPOJO("arguments", play.cueArguments(index));
      }
      if (!cue.character().isEmpty()) {
        String attribute = SET_BY_CUE.getOrDefault(cue.kind(), cue.attribute());
        changes.withObjectProperty(cue.character()).put(attribute, cue.value());
      }
    }
    List<String> tags = play.lineTags(index);
    return tags.isEmpty() ? message : message.putPOJO("tags", tags);
  }

  private static ObjectNode message(String type, String content, String character) {
    ObjectNode message = Json.object().put("request_type", type).put("content", content);
    message.put("character", character).putArray("choice");
    return message;
  }
}
