package dev.storykiln.compiler.front.happening;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where play can go from each statement, supposing that any condition may hold or fail. */
final class FlowGraph {
  /** A statement, or with none, a place where paths start, meet or run out. */
  static final class FlowNode {
    final int index;
    final @Nullable Syntax statement;

    /** For a call, this is where play resumes. */
    final List<FlowNode> next = new ArrayList<>(1);

    /** The points that have it as their next or their callee. */
    final List<FlowNode> previous = new ArrayList<>(1);

    @Nullable FlowNode callee;

    /** Whether a fault hides what happens here. */
    boolean obscure;

    private FlowNode(int index, @Nullable Syntax statement) {
      this.index = index;
      this.statement = statement;
    }
  }

  /** A set of points, a bit for each. */
  static final class NodeSet {
    private final BitSet members = new BitSet();

    boolean contains(@Nullable FlowNode point) {
      return point != null && members.get(point.index);
    }

    /** Tells whether it is new. */
    boolean add(FlowNode point) {
      boolean isNew = !contains(point);
      members.set(point.index);
      return isNew;
    }
  }

  /** By index: first the point where play starts, and statements in the order of the text. */
  final List<FlowNode> points = new ArrayList<>();

  /** The point after each file's last statement. */
  final Map<FlowNode, Syntax.File> fileEnds = new LinkedHashMap<>();

  private final Map<String, FlowNode> labels = new HashMap<>();

  FlowGraph(List<Syntax.File> files) {
    for (Syntax.File file : files) {
      FlowNode last = addAll(file.body(), add(null, null));
      fileEnds.put(add(null, last), file);
    }
    for (FlowNode point : points) {
      if (point.statement instanceof Syntax.Jump jump) {
        resolve(point, jump);
      }
    }
  }

  boolean isFileEnd(FlowNode point) {
    return point.next.isEmpty() && fileEnds.containsKey(point);
  }

  private void resolve(FlowNode point, Syntax.Jump jump) {
    FlowNode target = labels.get(jump.label().text());
    if (target == null) {
      point.obscure = true;
      point.next.clear();
    } else if (jump.isCall()) {
      point.callee = target;
      target.previous.add(point);
    } else {
      link(point, target);
    }
  }

  /** Gives the point from which play goes on below the statements, if it does. */
  private @Nullable FlowNode addAll(List<Syntax> body, @Nullable FlowNode from) {
    FlowNode last = from;
    for (Syntax statement : body) {
      last = exitOf(add(statement, last), statement);
    }
    return last;
  }

  private @Nullable FlowNode exitOf(FlowNode point, Syntax statement) {
    if (statement instanceof Syntax.LabelDeclaration label) {
      point.obscure = labels.putIfAbsent(label.name(), point) != null;
    } else if (statement instanceof Syntax.If branch) {
      List<List<Syntax>> bodies = new ArrayList<>();
      branch.arms().forEach(arm -> bodies.add(arm.body()));
      bodies.add(branch.otherwise());
      return fork(point, bodies);
    } else if (statement instanceof Syntax.Group group) {
      List<List<Syntax>> bodies = new ArrayList<>();
      group.options().forEach(option -> bodies.add(option.body()));
      if (group.mayBeSkipped()) {
        bodies.add(List.of());
      }
      return fork(point, bodies);
    } else if (statement instanceof Syntax.Broken broken) {
      point.obscure = true;
      add(null, addAll(broken.body(), null)).obscure = true;
      return null;
    } else if (statement instanceof Syntax.Jump jump) {
      return jump.isCall() ? point : null;
    }
    return statement instanceof Syntax.End || statement instanceof Syntax.Return ? null : point;
  }

  private FlowNode fork(FlowNode from, List<List<Syntax>> bodies) {
    FlowNode join = add(null, null);
    for (List<Syntax> body : bodies) {
      link(addAll(body, from), join);
    }
    return join;
  }

  private FlowNode add(@Nullable Syntax statement, @Nullable FlowNode from) {
    FlowNode point = new FlowNode(points.size(), statement);
    points.add(point);
    link(from, point);
    return point;
  }

  private static void link(@Nullable FlowNode from, FlowNode to) {
    if (from != null) {
      from.next.add(to);
      to.previous.add(from);
    }
  }
}
