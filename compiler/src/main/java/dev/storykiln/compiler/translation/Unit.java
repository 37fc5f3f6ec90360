package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.translation.Xml.Element;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** One {@code trans-unit}: what it said when it was read, and its element, to edit. */
final class Unit {
  private static final String REMOVED = "removed:";
  private static final String SPEAKER = "x-speaker";
  private static final String PLACE = "x-place";
  private static final Set<String> UNTOUCHED = Set.of("new", "needs-translation");
  private static final Pattern LINE_BREAK = Pattern.compile("(?<![ \t])[ \t]*+\n\\s*+");

  final Line line;

  /** The translation; empty if there is none. */
  final String target;

  /** Whether its text had left the story when it was written. */
  final boolean removed;

  private final Element element;
  private final Element targetElement;
  private final String source;

  Unit(Element element, boolean inheritsSpace) {
    this.element = element;
    Element sourceElement = element.all("source").get(0);
    if (element.all("target").isEmpty()) {
      int before = Math.max(indexOf("source"), indexOf("seg-source"));
      element.children().add(before + 1, Element.of("target"));
    }
    targetElement = element.all("target").get(0);
    Inline inline = new Inline();
    source = inline.text(sourceElement);
    boolean keepsSpace = keepsSpace(targetElement, keepsSpace(element, inheritsSpace));
    String typed = inline.text(targetElement);
    // Some tools start each target as a copy of its source.
    boolean untouched = UNTOUCHED.contains(state()) && typed.equals(source);
    target = untouched || typed.isBlank() ? "" : withoutLayout(typed, keepsSpace);
    String id = element.attribute("id");
    removed = id.startsWith(REMOVED);
    String key = id.substring(removed ? REMOVED.length() : 0);
    line = Line.of(key, source, context(PLACE), context(SPEAKER));
  }

  /** One with no translation yet. */
  static Unit of(Text text) {
    Element element = Element.of("trans-unit", Element.of("source", text.source()));
    return new Unit(element.with("id", text.key()).with("xml:space", "preserve"), true);
  }

  static boolean keepsSpace(Element element, boolean inherited) {
    String space = element.attribute("xml:space");
    return space.isEmpty() ? inherited : space.equals("preserve");
  }

  /** Drops the indentation of a target that an editor has put on lines of its own, or wrapped. */
  private String withoutLayout(String typed, boolean keepsSpace) {
    String text = source.equals(source.trim()) ? typed.trim() : typed;
    return keepsSpace
        ? text
        : LINE_BREAK.matcher(text).replaceAll(source.trim().contains("\n") ? "\n" : " ");
  }

  private int indexOf(String name) {
    List<Element> found = element.all(name);
    return found.isEmpty() ? -1 : element.children().indexOf(found.get(0));
  }

  private String context(String type) {
    for (Element group : element.all("context-group")) {
      for (Element context : group.all("context")) {
        if (context.attribute("context-type").equals(type)) {
          return new Inline().text(context).strip();
        }
      }
    }
    return "";
  }

  private String state() {
    return targetElement.attribute("state");
  }

  Span span() {
    return targetElement.span();
  }

  /** Whether it has a translation that nobody has yet to review. */
  boolean isFinished() {
    return !target.isEmpty() && (!state().startsWith("needs-") || UNTOUCHED.contains(state()));
  }

  /** Whether it holds anything that a story cannot give again. */
  boolean holdsWork() {
    return !target.isEmpty()
        || element.children().stream()
            .anyMatch(
                child ->
                    !isGenerated(child)
                        && !(child instanceof Element part
                            && part.name().matches("source|target")));
  }

  private boolean isGenerated(Xml child) {
    return child instanceof Element part
        && ((part.name().equals("context-group") && part.attribute("name").equals("storykiln"))
            || (part.name().equals("note") && new Inline().text(part).equals(note(line))));
  }

  /** Repeats the context for the many tools that show only notes. */
  private static String note(Line line) {
    String place = line.place().isEmpty() ? "" : "Place: " + line.place() + ". ";
    return (place + (line.speaker().isEmpty() ? "" : "Speaker: " + line.speaker() + ".")).strip();
  }

  /** Edits it to stand for a text of the story as it is now. */
  Element moveTo(Text text, boolean needsReview) {
    Line now = Line.of(text);
    element.children().removeIf(this::isGenerated);
    element.with("id", text.key());
    if (removed) {
      element.attributes().remove("translate");
    }
    if (!source.equals(Xml.legal(text.source()))) {
      Element old =
          (Element) element.children().set(indexOf("source"), Element.of("source", text.source()));
      element.children().removeAll(element.all("seg-source"));
      if (!now.source().equals(line.source()) && !target.isEmpty()) {
        Element previous = Element.of("alt-trans", old, Element.of("target", target));
        element.children().add(previous.with("alttranstype", "previous-version"));
      }
      if (target.isEmpty()) {
        targetElement.children().clear();
      }
    }
    if (needsReview && !target.isEmpty()) {
      targetElement.with("state", "needs-review-translation");
      element.attributes().remove("approved");
    }
    addContext(now);
    return element;
  }

  private void addContext(Line now) {
    Element group =
        Element.of("context-group").with("name", "storykiln").with("purpose", "information");
    if (!now.place().isEmpty()) {
      group.children().add(Element.of("context", now.place()).with("context-type", PLACE));
    }
    if (!now.speaker().isEmpty()) {
      group.children().add(Element.of("context", now.speaker()).with("context-type", SPEAKER));
    }
    if (!group.children().isEmpty()) {
      element.children().add(group);
      element.children().add(Element.of("note", note(now)).with("from", "developer"));
    }
  }

  /** Edits it to be kept although its text is gone, under an id that is not yet taken. */
  Element retire(Set<String> takenIds) {
    String id = REMOVED + line.key();
    for (int repeat = 2; !takenIds.add(id); repeat++) {
      id = REMOVED + line.key() + "#" + repeat;
    }
    return element.with("id", id).with("translate", "no");
  }
}
