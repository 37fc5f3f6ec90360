package dev.storykiln.compiler.map;

import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.graphper.api.Graphviz;
import org.graphper.api.Line;
import org.graphper.api.Node;
import org.graphper.api.attributes.Dir;
import org.graphper.api.attributes.Layout;
import org.graphper.api.attributes.NodeShapeEnum;
import org.graphper.api.attributes.Splines;
import org.graphper.def.FlatPoint;
import org.graphper.draw.DrawGraph;
import org.graphper.draw.ExecuteException;
import org.graphper.draw.LineDrawProp;
import org.graphper.draw.NodeDrawProp;

/** Where the layout library puts a map's boxes and lines, in pixels. */
final class Geometry {
  static final int TITLE_SIZE = 14;
  static final int CAPTION_SIZE = 11;

  /** The browser picks the font, so widths allow for a wide one. */
  private static final double CHARACTER_WIDTH = 0.62;

  private static final int PADDING = 20;
  private static final int PLAIN_HEIGHT = 32;
  private static final int CAPTIONED_HEIGHT = 46;

  /** The library routes a line through every row that it crosses, by deep recursion. */
  private static final int MAX_ROWS_CROSSED = 800;

  private static final int SAG = 24;

  private final Map<MapNode, Node> nodes = new HashMap<>();
  private final Map<MapEdge, Line> lines = new HashMap<>();
  private final DrawGraph drawing;

  /** The links come in the order of their far places. */
  Geometry(List<MapNode> places, List<MapEdge> links) {
    Graphviz.GraphvizBuilder graph =
        Graphviz.digraph().splines(Splines.SPLINE).nodeSep(0.35).rankSep(0.55).margin(0.05);
    for (MapNode place : places) {
      double width =
          Math.max(width(place.title, TITLE_SIZE), width(place.caption(), CAPTION_SIZE)) + PADDING;
      double height = place.marks.isEmpty() ? PLAIN_HEIGHT : CAPTIONED_HEIGHT;
      Node.NodeBuilder box = Node.builder().id("n" + nodes.size()).shape(NodeShapeEnum.RECT);
      Node node =
          box.fixedSize(true).width(width / Graphviz.PIXEL).height(height / Graphviz.PIXEL).build();
      nodes.put(place, node);
      graph.addNode(node);
    }
    for (MapEdge link : routable(links)) {
      Line line = Line.builder(nodes.get(link.near), nodes.get(link.far)).dir(Dir.NONE).build();
      lines.put(link, line);
      graph.addLine(line);
    }
    try {
      drawing = Layout.DOT.getLayoutEngine().layout(graph.build());
    } catch (ExecuteException e) {
      throw new IllegalStateException("the map could not be laid out", e);
    }
  }

  /** All the links, or in a tangled map only those that lead one step further from the start. */
  private static List<MapEdge> routable(List<MapEdge> links) {
    Map<MapNode, Integer> longest = rows(links, Math::max);
    if (links.stream().mapToInt(link -> span(link, longest)).sum() <= MAX_ROWS_CROSSED) {
      return links;
    }
    Map<MapNode, Integer> shortest = rows(links, Math::min);
    return links.stream().filter(link -> span(link, shortest) == 1).toList();
  }

  private static Map<MapNode, Integer> rows(List<MapEdge> links, BinaryOperator<Integer> choose) {
    Map<MapNode, Integer> rows = new HashMap<>();
    links.forEach(link -> rows.merge(link.far, rows.getOrDefault(link.near, 0) + 1, choose));
    return rows;
  }

  private static int span(MapEdge link, Map<MapNode, Integer> rows) {
    return rows.getOrDefault(link.far, 0) - rows.getOrDefault(link.near, 0);
  }

  static double width(String text, int fontSize) {
    return DiagnosticRenderer.width(text) * fontSize * CHARACTER_WIDTH;
  }

  DrawGraph bounds() {
    return drawing;
  }

  NodeDrawProp box(MapNode place) {
    return drawing.getNodeDrawProp(nodes.get(place));
  }

  /** SVG path data that runs from the near place to the far one. */
  String path(MapEdge link) {
    LineDrawProp line = drawing.getLineDrawProp(lines.get(link));
    if (line == null || line.isEmpty()) {
      return direct(box(link.near), box(link.far));
    }
    List<FlatPoint> points = new ArrayList<>(line);
    if (line.isHeadStart()) {
      Collections.reverse(points);
    }
    return path(points, line.isBesselCurve());
  }

  /** A curve that minds no other box. */
  private static String direct(NodeDrawProp from, NodeDrawProp to) {
    boolean enterAbove = to.getUpBorder() > from.getDownBorder();
    double end = enterAbove ? to.getUpBorder() : to.getDownBorder();
    return path(
        List.of(
            new FlatPoint(from.getX(), from.getDownBorder()),
            new FlatPoint(from.getX(), from.getDownBorder() + SAG),
            new FlatPoint(to.getX(), enterAbove ? end - SAG : end + SAG),
            new FlatPoint(to.getX(), end)),
        true);
  }

  private static String path(List<FlatPoint> points, boolean curved) {
    StringBuilder path = new StringBuilder("M");
    for (int i = 0; i < points.size(); i++) {
      path.append(i == 1 && curved ? " C" : " ");
      path.append(Math.round(points.get(i).getX()))
          .append(',')
          .append(Math.round(points.get(i).getY()));
    }
    return path.toString();
  }
}
