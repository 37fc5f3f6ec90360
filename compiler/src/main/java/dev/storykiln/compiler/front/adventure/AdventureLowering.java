package dev.storykiln.compiler.front.adventure;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.lower.Header;
import dev.storykiln.compiler.front.shared.lower.Pictures;
import dev.storykiln.compiler.front.shared.lower.Sounds;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** Lowers one Adventure story: each location is a block that describes it and offers its menu. */
final class AdventureLowering {
  private static final int DEFAULT_MAX_CHOICES = 3;
  private static final List<String> STORY_FIELDS =
      Header.fieldsWith("type", "location_id", "treasure_total", "locations", "max_choices");
  private static final List<String> LOCATION_FIELDS =
      List.of("type", "title", "description", "image_id", "choices", "tags", "ending");
  private static final List<String> CHOICE_FIELDS =
      List.of(
          "type",
          "id",
          "description",
          "condition",
          "result",
          "treasures",
          "response",
          "name",
          "once",
          "tags");

  private final StoryBuilder story;
  private final Diagnostics diagnostics;
  private final Pictures pictures;
  private final VariableSymbol treasures;
  private final Label opening;
  private final Map<String, Label> arrivals = new LinkedHashMap<>();
  private final Map<String, Span> choiceIds = new HashMap<>();

  AdventureLowering(Reading reading, Path path, String id, Span span) {
    story = new StoryBuilder(reading, id, "adventure", path, span);
    diagnostics = reading.diagnostics();
    pictures = new Pictures(path, story, diagnostics);
    Sounds.pack(path, story, diagnostics);
    treasures = story.names().declareVariable("treasures", 0, Range.ALL, span);
    story.header().countTreasureIn(treasures);
    opening = story.label("(opening)");
  }

  void story(DataNode data) {
    Fields.of(story.names().spellings().of(data), "a story", diagnostics).ifPresent(this::story);
  }

  private void story(Fields top) {

    if (top.require("locations", "this story", STORY_FIELDS)) {
      top.require("location_id", "this story", STORY_FIELDS);
    }
    top.warnOfOthersThan(STORY_FIELDS);
    top.keyword("type", List.of("story"));
    story.header().read(top);
    OptionalLong total = top.number("treasure_total");
    if (total.isPresent()) {
      story.header().setTreasureTotal(treasures, total.getAsLong(), top.spanOf("treasure_total"));
    }
    Collection<DataNode.Member> locations = top.members("locations");
    for (DataNode.Member location : locations) {
      arrivals.put(location.key().id(), story.arrival(location.key().id()));
    }
    int limit = maxChoices(top);
    if (locations.isEmpty()) {
      // Anything else has been reported as being of the wrong type.
      if (top.get("locations") instanceof DataNode.Dictionary) {
        diagnostics.error(top.spanOf("locations"), "this story has no locations");
      }
      return;
    }
    story.define(opening, List.of(goTo(top.text("location_id"))));
    for (DataNode.Member location : locations) {
      Optional<Fields> fields = Fields.of(location.value(), "a location", diagnostics);
      if (fields.isPresent()) {
        location(location.key(), fields.get(), limit);
      }
    }
    story.finish(opening);
  }

  private int maxChoices(Fields top) {
    long limit = top.number("max_choices").orElse(DEFAULT_MAX_CHOICES);
    if (limit < 1) {
      diagnostics.error(top.spanOf("max_choices"), "\"max_choices\" must be at least 1");
    }
    return (int) Math.min(limit, Menu.UNLIMITED);
  }

  private void location(Snippet key, Fields fields, int limit) {
    String id = key.id();
    if (id.isEmpty()) {
      diagnostics.error(key.span(), "a location's id cannot be empty");
    }
    fields.warnOfOthersThan(LOCATION_FIELDS);
    fields.keyword("type", List.of("location"));
    Text title = story.script().text(id + "/title", fields.text("title"), id);
    LocationSymbol location =
        story.location(
            id, title, pictures.pack(fields.text("image_id")), story.tags(fields), key.span());
    List<Statement> body = new ArrayList<>();
    say(body, id + "/description", fields.text("description"), id);
    Menu menu = story.menu(location, choices(id, fields), limit, fields.ending(), key.span());
    body.add(new Statement.Await(menu));
    story.define(Objects.requireNonNull(arrivals.get(id)), body);
  }

  private List<Choice> choices(String location, Fields fields) {
    List<Choice> choices = new ArrayList<>();
    int number = 0;
    for (DataNode item : fields.list("choices")) {
      number++;
      Optional<Fields> choice = Fields.of(item, "a choice", diagnostics);
      if (choice.isPresent()) {
        Snippet name = choice.get().text("name");
        String id = location + "/" + (name.isBlank() ? Integer.toString(number) : name.id());
        Span first = choiceIds.putIfAbsent(id, name.span());
        if (first != null) {
          diagnostics.add(Diagnostic.duplicate("choice id", id, name.span(), first));
        }
        choices.add(choice(id, !name.isBlank(), location, choice.get()));
      }
    }
    return choices;
  }

  private Choice choice(String id, boolean named, String location, Fields fields) {
    String type = fields.keyword("type", List.of("choice", "restart"));
    // A type that was refused may have been meant as "restart", which needs no id.
    if (type.equals("choice") || fields.get("type") == null) {
      fields.require("id", "this choice", CHOICE_FIELDS);
    }
    fields.warnOfOthersThan(CHOICE_FIELDS);
    Snippet description = fields.text("description");
    Text text = story.script().text(id + "/description", description, location);
    Condition guard = story.expressions().condition(fields.text("condition"));
    List<Statement> effects = story.expressions().effects(fields.text("result"));
    List<Statement> body = new ArrayList<>(effects);
    long found = fields.number("treasures").orElse(0);
    if (found != 0) {
      body.add(Statement.Assign.add(treasures, found, fields.spanOf("treasures")));
    }
    boolean once = fields.truth("once");
    boolean restarts = type.equals("restart");
    if (restarts) {
      warnOfUndone(fields, "result", !effects.isEmpty());
      warnOfUndone(fields, "treasures", found != 0);
      warnOfUndone(fields, "once", once);
      body = new ArrayList<>(List.of(new Statement.Reset()));
    }
    say(body, id + "/response", fields.text("response"), location);
    if (restarts) {
      body.add(new Statement.Goto(opening, false, fields.span()));
    } else {
      body.add(goTo(fields.text("id")));
    }
    Choice.Hints hints = Choice.Hints.ofTags(story.tags(fields));
    Choice choice =
        new Choice(id, named, text, guard, List.copyOf(body), hints, null, description.span());
    return once && !restarts ? story.once(choice) : choice;
  }

  private void warnOfUndone(Fields restart, String field, boolean given) {
    if (given) {
      diagnostics.warning(
          restart.spanOf(field), "this has no effect, since a restart resets everything");
    }
  }

  private void say(List<Statement> body, String key, Snippet line, String location) {
    if (!line.isBlank()) {
      body.add(story.script().say(story.script().text(key, line, location), List.of()));
    }
  }

  private Statement goTo(Snippet location) {
    Label target = arrivals.get(location.id());
    if (target == null && !location.isBlank()) {
      diagnostics.unknown(location.span(), "location", location.id(), arrivals.keySet());
    }
    return new Statement.Goto(target == null ? opening : target, false, location.span());
  }
}
