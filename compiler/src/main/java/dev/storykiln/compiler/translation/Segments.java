package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.translation.Xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sentences into which a tool has split a unit, to be translated one by one. */
final class Segments {
  private Segments() {}

  /**
   * Whether a target has segments, and one of them is yet to be translated.
   *
   * @param copiesAreGaps whether that goes for one that only repeats its source
   */
  static boolean haveGap(Element unit, Element target, boolean copiesAreGaps) {
    Inline inline = new Inline();
    Map<String, String> sources = new HashMap<>();
    unit.all("seg-source").forEach(source -> collect(source, inline, sources));
    Map<String, String> targets = new HashMap<>();
    collect(target, inline, targets);
    if (sources.isEmpty() || targets.isEmpty()) {
      return targets.containsValue("");
    }
    for (Map.Entry<String, String> source : sources.entrySet()) {
      String typed = targets.getOrDefault(source.getKey(), "");
      boolean same = typed.equals(source.getValue());
      if (same ? copiesAreGaps && TextIdentity.letters(typed) > 0 : typed.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private static void collect(Element parent, Inline inline, Map<String, String> byId) {
    for (Xml child : parent.children()) {
      if (child instanceof Element element && isSegment(element)) {
        byId.put(
            element.attributes().getOrDefault("mid", "#" + byId.size()),
            TextIdentity.singleSpaced(inline.text(element)));
      } else if (child instanceof Element element) {
        collect(element, inline, byId);
      }
    }
  }

  private static boolean isSegment(Element element) {
    return element.name().equals("mrk") && element.attribute("mtype").equals("seg");
  }

  /** Joins them, since the schema lets nothing name a segment of a unit with no seg-source. */
  static void join(Element unit, Element target) {
    unwrap(target);
    target.all("mrk").forEach(mark -> mark.attributes().remove("mid"));
    unit.all("alt-trans").forEach(proposal -> proposal.attributes().remove("mid"));
  }

  private static void unwrap(Element parent) {
    List<Xml> children = new ArrayList<>();
    for (Xml child : parent.children()) {
      if (child instanceof Element element) {
        unwrap(element);
        children.addAll(isSegment(element) ? element.children() : List.of(element));
      } else {
        children.add(child);
      }
    }
    parent.children().clear();
    parent.children().addAll(children);
  }
}
