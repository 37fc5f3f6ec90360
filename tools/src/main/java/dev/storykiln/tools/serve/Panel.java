package dev.storykiln.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.interpreter.HiddenChoices;
import dev.storykiln.compiler.play.Notation;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.tools.web.Json;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** Feeds the author's panel. */
final class Panel {
  private static final int MOST_DIAGNOSTICS = 100;

  private final Library library;

  Panel(Library library) {
    this.library = library;
  }

  /** Pages poll this: a held connection each would use up a browser's six with as many tabs. */
  Reply status() throws IOException {
    return Reply.json(
        Json.object().put("live", library.isLive()).put("revision", library.revision()));
  }

  Reply errors() throws IOException {
    return diagnostics(Diagnostic::isError);
  }

  /** Leaves out those that are known to be about another story. */
  Reply warnings(Request request) throws IOException {
    StoryVersion version = library.version(request.parameter("story"));
    return diagnostics(
        found ->
            !found.isError()
                && (version.holds(found.span())
                    || library.versions().stream().noneMatch(other -> other.holds(found.span()))));
  }

  private Reply diagnostics(Predicate<Diagnostic> wanted) throws IOException {
    ArrayNode list = Json.MAPPER.createArrayNode();
    for (Diagnostic diagnostic :
        library.diagnostics().stream().filter(wanted).limit(MOST_DIAGNOSTICS).toList()) {
      list.addObject()
          .put("message", diagnostic.message())
          .put("place", diagnostic.span().toString())
          .put("details", DiagnosticRenderer.details(diagnostic.withHelp("")))
          .put("help", diagnostic.help());
    }
    return Reply.json(list);
  }

  Reply analysis(Request request) throws IOException {
    return Reply.json(analysisOf(request).progress());
  }

  Reply map(Request request) {
    String svg = analysisOf(request).map();
    if (svg.isEmpty()) {
      throw new HttpException(HttpException.NOT_FOUND, "the map is not drawn yet");
    }
    return Reply.asset("map.svg", svg.getBytes(UTF_8));
  }

  private Analysis analysisOf(Request request) {
    return library.version(request.parameter("story")).analysis();
  }

  /** What a screen does not show. Numbers are text, since JavaScript would round large ones. */
  static ObjectNode inspect(StoryVersion version, Playthrough play) {
    ObjectNode json = Json.object().putPOJO("places", play.story().places());
    ObjectNode flags = json.putObject("flags");
    play.story().flags().forEach(name -> flags.put(name, play.flag(name)));
    json.putPOJO("worldFlags", version.inspectableFlags().of(play));
    ObjectNode variables = json.putObject("variables");
    for (String name : play.globals().names()) {
      Object value = play.globals().get(name);
      if (!(value instanceof Boolean && flags.has(name))) {
        variables
            .putObject(name)
            .put("type", typeOf(value))
            .put("text", value instanceof String text ? text : Notation.write(value));
      }
    }
    ArrayNode list = json.putArray("hidden");
    for (HiddenChoices.Hidden hidden : version.hiddenChoices(play)) {
      list.addObject()
          .put("id", hidden.choice().id())
          .put("text", hidden.choice().text().source())
          .put("file", hidden.choice().span().file().name())
          .put("line", hidden.choice().span().line())
          .put("taken", hidden.taken())
          .put("crowdedOut", hidden.crowdedOut())
          .putPOJO("needs", hidden.needs());
    }
    return json;
  }

  private static String typeOf(Object value) {
    if (value instanceof Number) {
      return value instanceof Float ? "float" : "integer";
    } else if (value instanceof List) {
      return "list";
    }
    return value instanceof Location ? "divert" : value instanceof Boolean ? "boolean" : "text";
  }
}
