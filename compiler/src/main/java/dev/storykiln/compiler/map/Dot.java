package dev.storykiln.compiler.map;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Writes a map in the language of Graphviz. */
final class Dot {
  private Dot() {}

  static String of(String title, Collection<MapNode> places, Collection<MapEdge> links) {
    StringBuilder dot = new StringBuilder("digraph {\n");
    dot.append("  label=\"" + escape(title) + "\"; labelloc=t; fontname=\"sans-serif\";\n");
    dot.append("  node [shape=box, fontname=\"sans-serif\"];\n");
    Map<MapNode, String> names = new HashMap<>();
    for (MapNode place : places) {
      names.put(place, "n" + names.size());
      String caption = place.marks.isEmpty() ? "" : "\\n(" + place.caption() + ")";
      dot.append(
          "  %s [label=\"%s\", tooltip=\"%s\", style=\"%s\", fillcolor=\"%s\", color=\"%s\"];\n"
              .formatted(
                  names.get(place),
                  escape(place.title) + caption,
                  escape(place.tooltip()),
                  place.isUnreachable() ? "rounded,filled,dashed" : "rounded,filled",
                  place.fill(),
                  place.ink()));
    }
    for (MapEdge link : links) {
      String outward = link.inward ? "both" : "forward";
      dot.append(
          "  %s -> %s [dir=%s, style=%s, color=\"%s\"];\n"
              .formatted(
                  names.get(link.near),
                  names.get(link.far),
                  link.outward ? outward : "back",
                  link.unused ? "dashed" : "solid",
                  link.ink()));
    }
    return dot.append("}\n").toString();
  }

  /** Graphviz reads HTML entities in labels, as well as backslashes. */
  private static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
  }
}
