package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A story's labels, and the locations that they name. */
final class Places {
  /** All that stands below one label, or above a file's first. */
  final class LabelScope {
    final String id;
    private final List<String> tags;
    private final Span span;
    private @Nullable LocationSymbol location;
    private int choices;
    private int lines;

    private LabelScope(String id, List<String> tags, Span span) {
      this.id = id;
      this.tags = tags;
      this.span = span;
    }

    /** Made on demand, since a label with no decision below it is never a screen's location. */
    LocationSymbol location() {
      if (location == null) {
        Text title = story.script().text(id + "/title", new Snippet("", span), id);
        location = story.location(id, title, "", tags, span);
      }
      return location;
    }

    /** Gives the first of so many choice numbers. */
    int numberChoices(int count) {
      choices += count;
      return choices - count + 1;
    }

    String nextLineKey() {
      lines++;
      return id + "/" + lines;
    }
  }

  private final StoryBuilder story;
  private final Diagnostics diagnostics;
  private final Map<String, Label> labels = new LinkedHashMap<>();
  private final Map<String, LabelScope> places = new HashMap<>();

  Places(StoryBuilder story, Diagnostics diagnostics) {
    this.story = story;
    this.diagnostics = diagnostics;
  }

  void declare(Syntax.LabelDeclaration mark) {
    String name = story.names().spellings().of(mark.name());
    LabelScope first =
        places.putIfAbsent(name, new LabelScope(name, story.tags(mark.tags()), mark.span()));
    if (first == null) {
      labels.put(name, story.arrival(name, story.tags(mark.tags())));
      // The game may ask about any label.
      story.names().visits(new Snippet(name, mark.span()));
    } else {
      diagnostics.add(Diagnostic.duplicate("label", name, mark.span(), first.span));
    }
  }

  /**
   * The block where play starts. Its file's name counts one visit, unless a label has that name.
   */
  Label opening(Syntax.File main) {
    String name = story.names().spellings().of(main.name());
    return labels.containsKey(name) ? story.label("(opening)") : story.arrival(name);
  }

  /** A file and a label of one name are one place. */
  LabelScope at(String id, Span span) {
    return places.computeIfAbsent(
        story.names().spellings().of(id), key -> new LabelScope(key, List.of(), span));
  }

  /** Reports an unknown name, and gives a stand-in for it. */
  Label label(String name, Span span) {
    Label label = labels.get(story.names().spellings().of(name));
    if (label == null) {
      diagnostics.unknown(span, "label", name, labels.keySet());
      return story.label(name);
    }
    return label;
  }
}
