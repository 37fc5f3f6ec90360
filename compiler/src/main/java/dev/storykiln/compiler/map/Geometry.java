package dev.storykiln.compiler.map;

import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  private final Map<Place, Node> nodes = new HashMap<>();
  private final Map<Link, Line> lines = new HashMap<>();
  private final DrawGraph drawing;

  Geometry(List<Place> places, List<Link> links) {
    Graphviz.GraphvizBuilder graph =
        Graphviz.digraph().splines(Splines.SPLINE).nodeSep(0.35).rankSep(0.55).margin(0.05);
    for (Place place : places) {
      double width =
          Math.max(width(place.title, TITLE_SIZE), width(place.caption(), CAPTION_SIZE)) + PADDING;
      double height = place.marks.isEmpty() ? PLAIN_HEIGHT : CAPTIONED_HEIGHT;
      Node.NodeBuilder box = Node.builder().id("n" + nodes.size()).shape(NodeShapeEnum.RECT);
      Node node =
          box.fixedSize(true).width(width / Graphviz.PIXEL).height(height / Graphviz.PIXEL).build();
      nodes.put(place, node);
      graph.addNode(node);
    }
    for (Link link : links) {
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

  static double width(String text, int fontSize) {
    return DiagnosticRenderer.width(text) * fontSize * CHARACTER_WIDTH;
  }

  DrawGraph bounds() {
    return drawing;
  }

  NodeDrawProp box(Place place) {
    return drawing.getNodeDrawProp(nodes.get(place));
  }

  /** SVG path data that runs from the near place to the far one. */
  String path(Link link) {
    LineDrawProp line = drawing.getLineDrawProp(lines.get(link));
    List<FlatPoint> points = new ArrayList<>(line);
    if (line.isHeadStart()) {
      Collections.reverse(points);
    }
    StringBuilder path = new StringBuilder("M");
    for (int i = 0; i < points.size(); i++) {
      path.append(i == 1 && line.isBesselCurve() ? " C" : " ");
      path.append(Math.round(points.get(i).getX()))
          .append(',')
          .append(Math.round(points.get(i).getY()));
    }
    return path.toString();
  }
}
