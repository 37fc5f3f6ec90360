package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.front.world.World.Response;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the lists of what something says and does: interactions, actions and behaviours. */
final class ResponseReader {
  private static final List<String> FIELDS = List.of("id", "msg", "code", "condition", "tags");
  private static final List<String> CHOICE_FIELDS =
      Stream.concat(FIELDS.stream(), Stream.of("title")).toList();

  private final Ids ids;
  private final Mentions mentions;
  private final CodeParser parser;
  private final StoryBuilder story;
  private final Diagnostics diagnostics;

  ResponseReader(
      Ids ids, Mentions mentions, CodeParser parser, StoryBuilder story, Diagnostics diagnostics) {
    this.ids = ids;
    this.mentions = mentions;
    this.parser = parser;
    this.story = story;
    this.diagnostics = diagnostics;
  }

  Map<String, List<Response>> uses(Fields owner, String key) {
    return read(owner.list("workswith"), "interaction", key + "/workswith/", "");
  }

  Map<String, List<Response>> actions(Fields owner, String key) {
    return read(owner.list("actions"), "action", key + "/actions/", "");
  }

  Map<String, List<Response>> reactions(Fields owner, String key, String place) {
    return read(owner.list("events"), "behaviour", key + "/events/", place);
  }

  /** A statement that shows the text, or none if it is blank. */
  List<Statement> line(String key, Snippet text, String place, List<String> tags) {
    return text.isBlank()
        ? List.of()
        : List.of(story.script().say(story.script().text(key, text, place), tags));
  }

  private Map<String, List<Response>> read(
      List<DataNode> items, String kind, String key, String place) {
    Map<String, List<Response>> byId = new LinkedHashMap<>();
    for (DataNode item : items) {
      Fields fields = Fields.of(item, Ids.withArticle(kind), diagnostics).orElse(null);
      if (fields == null || !Ids.hasId(fields, kind)) {
        continue;
      }
      Snippet id = fields.text("id");
      fields.warnOfOthersThan(kind.equals("behaviour") ? FIELDS : CHOICE_FIELDS);
      if (kind.equals("behaviour")) {
        mentions.behaviour(id);
      } else if (kind.equals("interaction")) {
        ids.check("object", id);
      }
      DataNode message = WorldFile.member(item, "msg");
      List<Statement> line =
          message == null || message instanceof DataNode.Null
              ? null
              : line(key + id.id(), fields.text("msg"), place, story.tags(fields));
      add(response(fields, line), byId.computeIfAbsent(id.id(), any -> new ArrayList<>()), kind);
    }
    return byId;
  }

  private Response response(Fields fields, @Nullable List<Statement> line) {
    Snippet condition = fields.text("condition");
    mentions.condition(condition);
    return new Response(
        fields.text("id"),
        fields.text("title"),
        story.expressions().condition(condition),
        line,
        parser.code(fields),
        story.tags(fields));
  }

  private void add(Response response, List<Response> earlier, String kind) {
    Snippet id = response.id();
    Response last = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
    if (last != null && last.condition().isAlways()) {
      diagnostics.add(
          Diagnostic.duplicate(kind + " id", id.id(), id.span(), last.id().span())
              .withHelp("entries can share an id if all but the last have a \"condition\""));
      return;
    }
    if (earlier.size() == Limits.NESTING) {
      diagnostics.error(id.span(), "this is over the limit of 200 entries with one id");
    }
    earlier.add(response);
  }
}
