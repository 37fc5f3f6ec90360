package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Captions;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.LineIds;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Picks the texts that a player can read. */
final class Translatable {
  private Translatable() {}

  /**
   * All that are not blank, except the values of properties and variables that no text shows.
   *
   * @param translated a translation's texts, which may show attributes that the story's do not
   */
  static List<Text> of(StoryIr story, Collection<String> translated) {
    List<Template.Reference> references =
        references(story, story.passages().isEmpty() ? translated : List.of());
    Set<Integer> shown = shownProperties(story, references);
    Set<Integer> values = valuesOfShownVariables(story, references);
    for (int property : shown) {
      values.add(story.state().properties().get(property).initial().index());
    }
    for (Statement.Shown line : story.lines()) {
      if (line instanceof Statement.Cue cue
          && cue.sets() != null
          && shown.contains(cue.sets().property().index())) {
        values.add(cue.sets().value().index());
      }
    }
    List<Text> texts = new ArrayList<>();
    story.texts().stream()
        .filter(text -> !text.verbatim() || values.contains(text.index()))
        .forEach(texts::add);
    texts.addAll(printed(story));
    if (!story.about().title().equals(story.id())) {
      texts.add(Captions.title(story));
    }
    texts.add(Captions.description(story));
    LineIds ids = new LineIds(story);
    return texts.stream()
        .filter(text -> !text.source().isBlank())
        .map(text -> withKey(text, ids.of(text)))
        .toList();
  }

  private static Text withKey(Text text, String key) {
    return new Text(
        text.index(),
        key,
        text.source(),
        text.place(),
        text.speaker(),
        text.verbatim(),
        text.span());
  }

  /** The passages and the items of lists, but for constants that are never printed. */
  private static Collection<Text> printed(StoryIr story) {
    PrintedConstants constants = new PrintedConstants(story);
    Map<Integer, Text> texts = new LinkedHashMap<>();
    for (Passage passage : story.passages()) {
      if (!passage.held() || constants.has(passage.phrases().get(0).phrase())) {
        texts.put(passage.text().index(), passage.text());
      }
    }
    for (int i = 0; i < story.state().listItems().size(); i++) {
      if (constants.has(story.state().listItems().get(i))) {
        Text name = Captions.item(story, i);
        texts.put(name.index(), name);
      }
    }
    return texts.values();
  }

  private static Set<Integer> shownProperties(StoryIr story, List<Template.Reference> references) {
    Set<Integer> shown = new HashSet<>();
    for (Property property : story.state().properties()) {
      if (property.name().equals("name")) {
        shown.add(property.index());
      }
    }
    for (Template.Reference reference : references) {
      if (reference instanceof Template.OfProperty attribute) {
        shown.add(attribute.property().index());
      }
    }
    return shown;
  }

  /** The constants that are stored in them, or in a variable that is copied to one. */
  private static Set<Integer> valuesOfShownVariables(
      StoryIr story, List<Template.Reference> references) {
    Map<Integer, List<Value>> stored = new HashMap<>();
    for (Statement statement : Trees.statements(story)) {
      if (statement instanceof Statement.Assign assign && assign.variable().key().isAuthors()) {
        stored
            .computeIfAbsent(assign.variable().index(), key -> new ArrayList<>())
            .add(assign.value());
      }
    }
    Deque<Value> pending = new ArrayDeque<>();
    for (Template.Reference reference : references) {
      if (reference instanceof Template.OfVariable shown) {
        pending.add(new Value.Read(shown.variable()));
      }
    }
    Set<Integer> texts = new HashSet<>();
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      if (value instanceof Value.Read read) {
        pending.addAll(
            Objects.requireNonNullElse(stored.remove(read.variable().index()), List.of()));
      } else if (value instanceof Value.Literal literal
          && literal.datum() instanceof Datum.Phrase phrase) {
        texts.add(phrase.text().index());
      }
    }
    return texts;
  }

  private static List<Template.Reference> references(StoryIr story, Collection<String> translated) {
    List<String> templates = new ArrayList<>(translated);
    story.texts().stream()
        .filter(text -> !text.verbatim())
        .map(Text::source)
        .forEach(templates::add);
    TemplateParser parser = new TemplateParser(story.state());
    return templates.stream().flatMap(each -> parser.parse(each).references().stream()).toList();
  }

  /** Those that a file's units may stand for. */
  static List<Text> of(StoryIr story, Xliff document) {
    return of(story, document.units.stream().map(unit -> unit.target).toList());
  }
}
