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

    /** The nodes that have it as their next or their callee. */
    final List<FlowNode> previous = new ArrayList<>(1);

    @Nullable FlowNode callee;

    /** Whether a fault hides what happens here. */
    boolean hasFault;

    private FlowNode(int index, @Nullable Syntax statement) {
      this.index = index;
      this.statement = statement;
    }
  }

  /** A set of nodes, a bit for each. */
  static final class NodeSet {
    private final BitSet members = new BitSet();

    boolean contains(@Nullable FlowNode node) {
      return node != null && members.get(node.index);
    }

    /** Tells whether it is new. */
    boolean add(FlowNode node) {
      boolean isNew = !contains(node);
      members.set(node.index);
      return isNew;
    }
  }

  /** By index: first the node where play starts, and statements in the order of the text. */
  final List<FlowNode> nodes = new ArrayList<>();

  /** The node after each file's last statement. */
  final Map<FlowNode, Syntax.File> fileEnds = new LinkedHashMap<>();

  private final Map<String, FlowNode> labels = new HashMap<>();

  FlowGraph(List<Syntax.File> files) {
    for (Syntax.File file : files) {
      FlowNode last = addAll(file.body(), add(null, null));
      fileEnds.put(add(null, last), file);
    }
    for (FlowNode node : nodes) {
      if (node.statement instanceof Syntax.Jump jump) {
        resolve(node, jump);
      }
    }
  }

  boolean isFileEnd(FlowNode node) {
    return node.next.isEmpty() && fileEnds.containsKey(node);
  }

  private void resolve(FlowNode node, Syntax.Jump jump) {
    FlowNode target = labels.get(jump.label().text());
    if (target == null) {
      node.hasFault = true;
      node.next.clear();
    } else if (jump.isCall()) {
      node.callee = target;
      target.previous.add(node);
    } else {
      link(node, target);
    }
  }

  /** Gives the node from which play goes on below the statements, if it does. */
  private @Nullable FlowNode addAll(List<Syntax> body, @Nullable FlowNode from) {
    FlowNode last = from;
    for (Syntax statement : body) {
      last = exitOf(add(statement, last), statement);
    }
    return last;
  }

  private @Nullable FlowNode exitOf(FlowNode node, Syntax statement) {
    if (statement instanceof Syntax.LabelDeclaration label) {
      node.hasFault = labels.putIfAbsent(label.name(), node) != null;
    } else if (statement instanceof Syntax.If branch) {
      List<List<Syntax>> bodies = new ArrayList<>();
      branch.arms().forEach(arm -> bodies.add(arm.body()));
      bodies.add(branch.otherwise());
      return fork(node, bodies);
    } else if (statement instanceof Syntax.Group group) {
      List<List<Syntax>> bodies = new ArrayList<>();
      group.options().forEach(option -> bodies.add(option.body()));
      if (group.mayBeSkipped()) {
        bodies.add(List.of());
      }
      return fork(node, bodies);
    } else if (statement instanceof Syntax.Broken broken) {
      node.hasFault = true;
      add(null, addAll(broken.body(), null)).hasFault = true;
      return null;
    } else if (statement instanceof Syntax.Jump jump) {
      return jump.isCall() ? node : null;
    }
    return statement instanceof Syntax.End || statement instanceof Syntax.Return ? null : node;
  }

  private FlowNode fork(FlowNode from, List<List<Syntax>> bodies) {
    FlowNode join = add(null, null);
    for (List<Syntax> body : bodies) {
      link(addAll(body, from), join);
    }
    return join;
  }

  private FlowNode add(@Nullable Syntax statement, @Nullable FlowNode from) {
    FlowNode node = new FlowNode(nodes.size(), statement);
    nodes.add(node);
    link(from, node);
    return node;
  }

  private static void link(@Nullable FlowNode from, FlowNode to) {
    if (from != null) {
      from.next.add(to);
      to.previous.add(from);
    }
  }
}
