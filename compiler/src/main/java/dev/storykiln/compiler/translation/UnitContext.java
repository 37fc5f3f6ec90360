package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.translation.Xml.Element;
import java.util.List;
import java.util.Set;

/** The place and speaker in a unit, which inform the translator and help to match the unit. */
final class UnitContext {
  static final String SPEAKER = "x-speaker";
  static final String PLACE = "x-place";
  private static final Set<String> TYPES = Set.of(SPEAKER, PLACE);

  private UnitContext() {}

  /** Empty if absent. */
  static String read(Element unit, String type) {
    for (Element group : unit.all("context-group")) {
      for (Element context : group.all("context")) {
        if (context.attribute("context-type").equals(type)) {
          return new Inline().text(context).strip();
        }
      }
    }
    return "";
  }

  /** A group, and a note that repeats it for the many tools that show only notes. */
  static List<Element> of(TextIdentity line) {
    // It has no name, since no two in a file may share one.
    Element group = Element.of("context-group").with("purpose", "information");
    if (!line.place().isEmpty()) {
      group.children().add(Element.of("context", line.place()).with("context-type", PLACE));
    }
    if (!line.speaker().isEmpty()) {
      group.children().add(Element.of("context", line.speaker()).with("context-type", SPEAKER));
    }
    return group.children().isEmpty()
        ? List.of()
        : List.of(group, Element.of("note", note(line)).with("from", "developer"));
  }

  /** Whether a unit's child says only what {@link #of} would say again. */
  static boolean isGenerated(Xml child, TextIdentity line) {
    return child instanceof Element part
        && switch (part.name()) {
          case "context-group" ->
              part.all("context").stream()
                  .allMatch(context -> TYPES.contains(context.attribute("context-type")));
          case "note" ->
              part.attribute("from").equals(TranslatorContext.AUTHOR)
                  || new Inline().text(part).equals(note(line));
          default -> false;
        };
  }

  private static String note(TextIdentity line) {
    String place = line.place().isEmpty() ? "" : "Place: " + line.place() + ". ";
    return (place + (line.speaker().isEmpty() ? "" : "Speaker: " + line.speaker() + ".")).strip();
  }
}
