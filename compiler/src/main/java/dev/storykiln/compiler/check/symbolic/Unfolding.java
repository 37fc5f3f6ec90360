package dev.storykiln.compiler.check.symbolic;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.ControlFlow;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The flow with its calls unfolded, as far as a search gets. */
final class Unfolding {
  /** A screen with more calls pending is not explored, since recursion could go on for ever. */
  private static final int MAX_PENDING_CALLS = 50;

  private static final int SPARE_NODES = 100_000;
  private static final int NODES_PER_POINT = 20;

  /** A point, with the calls that are pending there. */
  static final class Node {
    final int index;
    final ControlFlow.Point point;
    final List<Link> in = new ArrayList<>(1);

    private final Stack stack;

    /** The calls made since the last decision and still pending, which the runtime limits. */
    private final int newCalls;

    private @Nullable List<Link> out;

    private Node(int index, ControlFlow.Point point, Stack stack, int newCalls) {
      this.index = index;
      this.point = point;
      this.stack = stack;
      this.newCalls = newCalls;
    }

    boolean isScreen() {
      return point.screen != null;
    }

    Menu menu() {
      return Objects.requireNonNull(point.screen);
    }

    boolean isTooDeep() {
      return isScreen() && stack.depth > MAX_PENDING_CALLS;
    }

    /** The call or return here, if it fails whatever the state. */
    @Nullable Span failingJump(int callLimit) {
      Action action = point.out.isEmpty() ? null : point.out.get(0).action();
      if (action instanceof Action.PushCall call && newCalls + 1 == callLimit) {
        return call.span();
      }
      return action instanceof Action.PopCall back && stack.depth == 0 ? back.span() : null;
    }
  }

  /** An arc between nodes. */
  record Link(Node from, ControlFlow.Arc arc, Node to) {
    Action action() {
      return arc.action();
    }
  }

  /** Pending calls. Equal stacks are the same object. */
  private static final class Stack {
    final int depth;
    final Stack below;
    final ControlFlow.Point resume;
    final Map<ControlFlow.Point, Stack> above = new HashMap<>();
    final Map<Long, Node> nodes = new HashMap<>();

    Stack(@Nullable Stack below, ControlFlow.Point resume) {
      this.depth = below == null ? 0 : below.depth + 1;
      this.below = below == null ? this : below;
      this.resume = resume;
    }
  }

  final List<Node> nodes = new ArrayList<>();
  final Node start;

  private final Stack empty;
  private final int maxNodes;
  final int callLimit;

  Unfolding(ControlFlow flow, int callLimit) {
    this.callLimit = callLimit;
    maxNodes = SPARE_NODES + NODES_PER_POINT * flow.points.size();
    empty = new Stack(null, flow.start);
    start = node(flow.start, empty, 0);
  }

  /** Whether a search that need not finish should stop, while it has room for one more move. */
  boolean isCrowded() {
    return nodes.size() > maxNodes / 4;
  }

  /** The links from a node, if they have been unfolded. */
  List<Link> known(Node from) {
    return from.out == null ? List.of() : from.out;
  }

  List<Link> out(Node from) {
    if (from.out == null) {
      List<Link> links = new ArrayList<>(from.point.out.size());
      boolean stops = from.failingJump(callLimit) != null || from.isTooDeep();
      for (ControlFlow.Arc arc : stops ? List.<ControlFlow.Arc>of() : from.point.out) {
        Link link = new Link(from, arc, target(from, arc));
        links.add(link);
        link.to().in.add(link);
      }
      from.out = links;
    }
    return from.out;
  }

  private Node target(Node from, ControlFlow.Arc arc) {
    if (arc.action() instanceof Action.PushCall call) {
      Stack stack =
          from.stack.above.computeIfAbsent(call.resume(), at -> new Stack(from.stack, at));
      return node(arc.to(), stack, from.newCalls + 1);
    } else if (arc.action() instanceof Action.PopCall) {
      return node(from.stack.resume, from.stack.below, Math.max(0, from.newCalls - 1));
    } else if (arc.action() instanceof Action.ResetState) {
      return node(arc.to(), empty, 0);
    }
    return node(arc.to(), from.stack, arc.to().screen == null ? from.newCalls : 0);
  }

  private Node node(ControlFlow.Point point, Stack calls, int newCalls) {
    // Where play can never return, as after a call that is meant as a jump, no call matters.
    Stack stack = point.returns ? calls : empty;
    long key = (long) point.index * callLimit + newCalls;
    Node node = stack.nodes.get(key);
    if (node == null) {
      if (nodes.size() == maxNodes) {
        throw new GaveUp("its calls can nest in too many ways");
      }
      node = new Node(nodes.size(), point, stack, newCalls);
      nodes.add(node);
      stack.nodes.put(key, node);
    }
    return node;
  }
}
