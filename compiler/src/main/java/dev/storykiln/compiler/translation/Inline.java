package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.translation.Xml.Element;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Turns the markup that translators' tools put in a source or target back into plain text. */
final class Inline {
  private static final Set<String> PLACEHOLDERS = Set.of("x", "bx", "ex", "ph", "bpt", "ept", "it");

  /** What each placeholder stood for in the source, where a target gives only its id. */
  private final Map<String, String> placeholders = new HashMap<>();

  /** Has a target's placeholders say what they stand for, before its source is replaced. */
  static void detach(Element source, Element target) {
    Inline inline = new Inline();
    inline.text(source);
    inline.spellOut(target);
  }

  private void spellOut(Element parent) {
    for (Xml child : parent.children()) {
      if (child instanceof Element inner && PLACEHOLDERS.contains(inner.name())) {
        String text = placeholder(inner);
        if (!text.equals(new Inline().placeholder(inner))) {
          inner.with("equiv-text", text);
        }
      } else if (child instanceof Element inner) {
        spellOut(inner);
      }
    }
  }

  /** Takes a unit's source first, and then its target. */
  String text(Element element) {
    StringBuilder text = new StringBuilder();
    for (Xml child : element.children()) {
      if (child instanceof Xml.Characters characters) {
        text.append(characters.text());
      } else if (child instanceof Element inner && PLACEHOLDERS.contains(inner.name())) {
        text.append(placeholder(inner));
      } else if (child instanceof Element inner && !inner.attribute("mtype").endsWith("-deleted")) {
        text.append(text(inner));
      }
    }
    return text.toString();
  }

  private String placeholder(Element element) {
    String id = element.attribute("id");
    String text = text(element);
    if (text.isEmpty()) {
      text = element.attribute("ctype").equals("lb") ? "\n" : element.attribute("equiv-text");
    }
    // An opening and a closing placeholder may share an id.
    String key = (element.name().startsWith("e") ? "/" : "") + id;
    if (text.isEmpty()) {
      return placeholders.getOrDefault(key, "");
    }
    placeholders.put(key, text);
    return text;
  }
}
