package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Picks the texts that a player can read. */
final class Translatable {
  private Translatable() {}

  /**
   * All that are not blank, except the values of properties that no text shows.
   *
   * @param translated a translation's texts, which may show attributes that the story's do not
   */
  static List<Text> of(StoryIr story, Collection<String> translated) {
    Set<Integer> shown = shownProperties(story, translated);
    Set<Integer> values = new HashSet<>();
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
    return story.texts().stream()
        .filter(text -> !text.source().isBlank())
        .filter(text -> !text.verbatim() || values.contains(text.index()))
        .toList();
  }

  private static Set<Integer> shownProperties(StoryIr story, Collection<String> translated) {
    Set<Integer> shown = new HashSet<>();
    for (Property property : story.state().properties()) {
      if (property.name().equals("name")) {
        shown.add(property.index());
      }
    }
    List<String> templates = new ArrayList<>(translated);
    story.texts().stream()
        .filter(text -> !text.verbatim())
        .map(Text::source)
        .forEach(templates::add);
    TemplateParser parser = new TemplateParser(story.state());
    for (String template : templates) {
      for (Template.Reference reference : parser.parse(template).references()) {
        if (reference instanceof Template.OfProperty attribute) {
          shown.add(attribute.property().index());
        }
      }
    }
    return shown;
  }

  /** Those that a file's units may stand for. */
  static List<Text> of(StoryIr story, Xliff document) {
    return of(story, document.units.stream().map(unit -> unit.target).toList());
  }
}
