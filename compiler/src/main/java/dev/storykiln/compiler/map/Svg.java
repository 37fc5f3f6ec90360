package dev.storykiln.compiler.map;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.graphper.draw.DrawGraph;
import org.graphper.draw.NodeDrawProp;

/** Writes a map as SVG. Looks are attributes, so that a page's style sheet can override them. */
final class Svg {
  /** A larger map takes too long to lay out, and nobody could read it. */
  private static final int MAX_PLACES = 400;

  private static final int MAX_LINKS = 500;
  private static final int MARGIN = 16;
  private static final int HEADER = 48;
  private static final int HEADING_SIZE = 18;

  private final StringBuilder svg = new StringBuilder();

  private Svg() {}

  /** The places come nearest to the start first. */
  static String of(String title, List<MapNode> places, List<MapEdge> links) {
    Map<MapNode, List<MapEdge>> arrivals =
        links.stream().collect(Collectors.groupingBy(link -> link.far));
    List<MapNode> shown = new ArrayList<>();
    List<MapEdge> drawn = new ArrayList<>();
    for (MapNode place : places) {
      List<MapEdge> more = arrivals.getOrDefault(place, List.of());
      if (shown.size() == MAX_PLACES || drawn.size() + more.size() > MAX_LINKS) {
        break;
      }
      shown.add(place);
      drawn.addAll(more);
    }
    String note =
        shown.size() == places.size()
            ? ""
            : "The " + shown.size() + " of " + places.size() + " locations nearest to the start";
    return new Svg().draw(title, note, shown, drawn);
  }

  private String draw(String title, String note, List<MapNode> places, List<MapEdge> links) {
    Geometry geometry = new Geometry(places, links);
    DrawGraph bounds = geometry.bounds();
    double words =
        Math.max(Geometry.width(title, HEADING_SIZE), Geometry.width(note, Geometry.CAPTION_SIZE));
    double width = Math.max(bounds.width(), words) + 2 * MARGIN;
    double height = bounds.height() + HEADER + MARGIN;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$.0f' height='%2$.0f'"
            + " viewBox='0 0 %1$.0f %2$.0f' font-family='sans-serif' text-anchor='middle'>",
        width, height);
    add("<title>%s</title>", title);
    add("<rect width='100%%' height='100%%' fill='#ffffff'/>");
    arrowhead(MapEdge.INK);
    arrowhead(Badge.TRAP.ink);
    text(width / 2, 28, HEADING_SIZE, "#1f2328", title);
    text(width / 2, 44, Geometry.CAPTION_SIZE, MapEdge.INK, note);
    add(
        "<g transform='translate(%.0f %.0f)'>",
        (width - bounds.width()) / 2 - bounds.getMinX(), HEADER - bounds.getMinY());
    links.forEach(link -> line(link, geometry.path(link)));
    places.forEach(place -> box(place, geometry.box(place)));
    add("</g>\n</svg>");
    return svg.toString();
  }

  private void arrowhead(String ink) {
    add(
        "<marker id='%s' viewBox='0 0 10 10' refX='10' refY='5' markerUnits='userSpaceOnUse'"
            + " markerWidth='9' markerHeight='9' orient='auto-start-reverse'>"
            + "<path d='M0,1 10,5 0,9z' fill='%s'/></marker>",
        markerId(ink), ink);
  }

  private static String markerId(String ink) {
    return "arrow-" + ink.substring(1);
  }

  private void line(MapEdge link, String path) {
    String arrow = "url(#" + markerId(link.ink()) + ")";
    add(
        "<path d='%s' fill='none' stroke='%s' stroke-width='%s' stroke-dasharray='%s'"
            + " marker-start='%s' marker-end='%s'/>",
        path,
        link.ink(),
        link.fatal ? "2.5" : "1.2",
        dashes(link.unused),
        link.inward ? arrow : "none",
        link.outward ? arrow : "none");
  }

  private void box(MapNode place, NodeDrawProp box) {
    add("<g data-location=\"%s\"><title>%s</title>", place.id, place.tooltip());
    add(
        "<rect x='%.0f' y='%.0f' width='%.0f' height='%.0f' rx='6' fill='%s' stroke='%s'"
            + " stroke-width='1.4' stroke-dasharray='%s'/>",
        box.getLeftBorder(),
        box.getUpBorder(),
        box.getWidth(),
        box.getHeight(),
        place.fill(),
        place.ink(),
        dashes(place.isUnreachable()));
    text(box.getX(), box.getUpBorder() + 21, Geometry.TITLE_SIZE, "#1f2328", place.title);
    text(box.getX(), box.getUpBorder() + 37, Geometry.CAPTION_SIZE, place.ink(), place.caption());
    add("</g>");
  }

  private static String dashes(boolean dashed) {
    return dashed ? "5 4" : "none";
  }

  private void text(double x, double y, int size, String ink, String words) {
    if (!words.isEmpty()) {
      add("<text x='%.0f' y='%.0f' font-size='%d' fill='%s'>%s</text>", x, y, size, ink, words);
    }
  }

  /** Adds a line of markup. Every string that goes into it is escaped. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a new dependency.
  private void add(String markup, Object... values) {
    Object[] safe =
        Arrays.stream(values).map(v -> v instanceof String text ? escapeXml10(text) : v).toArray();
    svg.append(String.format(Locale.ROOT, markup.replace('\'', '"'), safe)).append('\n');
  }
}
