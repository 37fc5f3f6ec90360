package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.happening.FlowGraph.FlowNode;
import dev.storykiln.compiler.front.happening.FlowGraph.NodeSet;
import dev.storykiln.compiler.front.shared.lower.Header;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the faults that the shape of the scripts shows, whatever their conditions say. */
final class Reachability {

  private final FlowGraph graph;

  private final Diagnostics diagnostics;

  /** The nodes from which play can get to a RETURN out of the present call. */
  private final NodeSet returning = new NodeSet();

  /** Those from which it can get to a screen before that, or to some other fault. */
  private final NodeSet reachingScreen = new NodeSet();

  private final NodeSet reached = new NodeSet();
  private final NodeSet reachedInCalls = new NodeSet();

  private Reachability(FlowGraph graph, Diagnostics diagnostics) {
    this.graph = graph;
    this.diagnostics = diagnostics;
  }

  /** Play starts in the first file. */
  static void check(List<Syntax.File> files, Diagnostics diagnostics) {
    new Reachability(new FlowGraph(files), diagnostics).check();
  }

  private void check() {
    markBackwards(returning, node -> node.statement instanceof Syntax.Return, this::returnsAfter);
    markBackwards(reachingScreen, this::endsStep, this::reachesScreenInOrAfter);
    markForwards(reached, List.of(graph.nodes.get(0)));
    markForwards(reached, graph.nodes.stream().filter(Reachability::isEntry).toList());
    List<FlowNode> callees = new ArrayList<>();
    for (FlowNode node : graph.nodes) {
      if (node.callee != null && reached.contains(node)) {
        callees.add(node.callee);
      }
    }
    markForwards(reachedInCalls, callees);

    reportOpenEnds();
    reportEndlessLoops();
    if (graph.nodes.stream().noneMatch(node -> node.hasFault)) {
      reportLoneReturns();
      warnOfUnreachable();
    }
  }

  private static boolean isEntry(FlowNode node) {
    return node.statement instanceof Syntax.LabelDeclaration label
        && label.tags().stream().anyMatch(tag -> tag.text().equals(Header.ENTRY_TAG));
  }

  private boolean endsStep(FlowNode node) {
    return node.statement instanceof Syntax.Group
        || node.statement instanceof Syntax.End
        || node.hasFault
        || graph.isFileEnd(node);
  }

  private boolean returnsAfter(FlowNode call) {
    return returning.contains(call.callee) && returning.contains(call.next.get(0));
  }

  private boolean reachesScreenInOrAfter(FlowNode call) {
    return reachingScreen.contains(call.callee)
        || (returning.contains(call.callee) && reachingScreen.contains(call.next.get(0)));
  }

  private void markBackwards(
      NodeSet found, Predicate<FlowNode> seed, Predicate<FlowNode> passesCall) {
    Deque<FlowNode> waiting = new ArrayDeque<>(graph.nodes.stream().filter(seed).toList());
    waiting.forEach(found::add);
    while (!waiting.isEmpty()) {
      for (FlowNode node : waiting.pop().previous) {
        if ((node.callee == null || passesCall.test(node)) && found.add(node)) {
          waiting.push(node);
        }
      }
    }
  }

  private void markForwards(NodeSet found, List<FlowNode> starts) {
    Deque<FlowNode> waiting = new ArrayDeque<>(starts);
    while (!waiting.isEmpty()) {
      FlowNode node = waiting.pop();
      if (found.add(node)) {
        if (node.callee != null) {
          waiting.push(node.callee);
        }
        if (node.callee == null || returning.contains(node.callee)) {
          waiting.addAll(node.next);
        }
      }
    }
  }

  private void reportOpenEnds() {
    for (Map.Entry<FlowNode, Syntax.File> end : graph.fileEnds.entrySet()) {
      List<Syntax> body = end.getValue().body();
      Syntax last = body.isEmpty() ? null : body.get(body.size() - 1);
      if (reached.contains(end.getKey())) {
        Span place = last == null ? end.getValue().source().span(0, 0) : last.span();
        String help =
            last instanceof Syntax.Group group && group.mayBeSkipped()
                ? "a group with nothing to offer is skipped, so add END or a GOTO below it"
                : "finish every path with END, GOTO or RETURN";
        diagnostics.add(
            Diagnostic.error(place, "play can run off the end of this file without END")
                .withHelp(help));
      }
    }
  }

  /** All that follows a doomed node is doomed, so any walk from one comes round to a loop. */
  private void reportEndlessLoops() {
    Map<FlowNode, FlowNode> walkedFrom = new HashMap<>();
    for (FlowNode start : graph.nodes) {
      if (!reached.contains(start) || reachingScreen.contains(start) || returning.contains(start)) {
        continue;
      }
      FlowNode node = start;
      Syntax lastJump = null;
      while (walkedFrom.putIfAbsent(node, start) == null) {
        lastJump = node.statement instanceof Syntax.Jump ? node.statement : lastJump;
        FlowNode callee = node.callee;
        node = callee == null || returning.contains(callee) ? node.next.get(0) : callee;
      }
      if (lastJump != null && start.equals(walkedFrom.get(node))) {
        diagnostics.add(
            Diagnostic.error(lastJump.span(), "this loop can never reach a choice or END")
                .withHelp("give it a choice, or a way out under an \"if\""));
      }
    }
  }

  private void reportLoneReturns() {
    for (FlowNode node : graph.nodes) {
      if (node.statement instanceof Syntax.Return lone
          && reached.contains(node)
          && !reachedInCalls.contains(node)) {
        diagnostics.add(
            Diagnostic.error(lone.span(), "no CALL leads to this RETURN")
                .withHelp("come here with CALL, or leave with GOTO or END"));
      }
    }
  }

  /** Once for each stretch. */
  private void warnOfUnreachable() {
    boolean inStretch = false;
    for (FlowNode node : graph.nodes) {
      Syntax statement = node.statement;
      if (statement == null) {
        inStretch &= !graph.isFileEnd(node);
      } else if (reached.contains(node)) {
        inStretch = false;
      } else if (!inStretch) {
        inStretch = true;
        diagnostics.add(
            statement instanceof Syntax.LabelDeclaration label
                ? Diagnostic.warning(
                        label.span(),
                        "nothing leads to the label " + Diagnostic.quote(label.name()))
                    .withHelp("if the game sends play here, tag it #" + Header.ENTRY_TAG)
                : Diagnostic.warning(statement.span(), "play can never get here"));
      }
    }
  }
}
