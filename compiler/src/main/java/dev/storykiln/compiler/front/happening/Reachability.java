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
  /** Marks a label that the game sends play to. */
  private final FlowGraph graph;

  private final Diagnostics diagnostics;

  /** The points from which play can get to a RETURN out of the present call. */
  private final NodeSet returning = new NodeSet();

  /** Those from which it can get to a screen before that, or to some other fault. */
  private final NodeSet settling = new NodeSet();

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
    spreadBack(returning, point -> point.statement instanceof Syntax.Return, this::returnsAfter);
    spreadBack(settling, this::settles, this::settlesInOrAfter);
    spreadForward(reached, List.of(graph.points.get(0)));
    spreadForward(reached, graph.points.stream().filter(Reachability::isEntry).toList());
    List<FlowNode> callees = new ArrayList<>();
    for (FlowNode point : graph.points) {
      if (point.callee != null && reached.contains(point)) {
        callees.add(point.callee);
      }
    }
    spreadForward(reachedInCalls, callees);

    reportOpenEnds();
    reportEndlessLoops();
    if (graph.points.stream().noneMatch(point -> point.obscure)) {
      reportLoneReturns();
      warnOfUnreachable();
    }
  }

  private static boolean isEntry(FlowNode point) {
    return point.statement instanceof Syntax.LabelDeclaration label
        && label.tags().stream().anyMatch(tag -> tag.text().equals(Header.ENTRY_TAG));
  }

  private boolean settles(FlowNode point) {
    return point.statement instanceof Syntax.Group
        || point.statement instanceof Syntax.End
        || point.obscure
        || graph.isFileEnd(point);
  }

  private boolean returnsAfter(FlowNode call) {
    return returning.contains(call.callee) && returning.contains(call.next.get(0));
  }

  private boolean settlesInOrAfter(FlowNode call) {
    return settling.contains(call.callee)
        || (returning.contains(call.callee) && settling.contains(call.next.get(0)));
  }

  private void spreadBack(NodeSet found, Predicate<FlowNode> seed, Predicate<FlowNode> passesCall) {
    Deque<FlowNode> waiting = new ArrayDeque<>(graph.points.stream().filter(seed).toList());
    waiting.forEach(found::add);
    while (!waiting.isEmpty()) {
      for (FlowNode point : waiting.pop().previous) {
        if ((point.callee == null || passesCall.test(point)) && found.add(point)) {
          waiting.push(point);
        }
      }
    }
  }

  private void spreadForward(NodeSet found, List<FlowNode> starts) {
    Deque<FlowNode> waiting = new ArrayDeque<>(starts);
    while (!waiting.isEmpty()) {
      FlowNode point = waiting.pop();
      if (found.add(point)) {
        if (point.callee != null) {
          waiting.push(point.callee);
        }
        if (point.callee == null || returning.contains(point.callee)) {
          waiting.addAll(point.next);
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
                .withHelp(help)
                .withCode(FaultCodes.NO_END));
      }
    }
  }

  /** All that follows a doomed point is doomed, so any walk from one comes round to a loop. */
  private void reportEndlessLoops() {
    Map<FlowNode, FlowNode> walkedFrom = new HashMap<>();
    for (FlowNode start : graph.points) {
      if (!reached.contains(start) || settling.contains(start) || returning.contains(start)) {
        continue;
      }
      FlowNode point = start;
      Syntax lastJump = null;
      while (walkedFrom.putIfAbsent(point, start) == null) {
        lastJump = point.statement instanceof Syntax.Jump ? point.statement : lastJump;
        FlowNode callee = point.callee;
        point = callee == null || returning.contains(callee) ? point.next.get(0) : callee;
      }
      if (lastJump != null && start.equals(walkedFrom.get(point))) {
        diagnostics.add(
            Diagnostic.error(lastJump.span(), "this loop can never reach a choice or END")
                .withHelp("give it a choice, or a way out under an \"if\""));
      }
    }
  }

  private void reportLoneReturns() {
    for (FlowNode point : graph.points) {
      if (point.statement instanceof Syntax.Return lone
          && reached.contains(point)
          && !reachedInCalls.contains(point)) {
        diagnostics.add(
            Diagnostic.error(lone.span(), "no CALL leads to this RETURN")
                .withHelp("come here with CALL, or leave with GOTO or END"));
      }
    }
  }

  /** Once for each stretch. */
  private void warnOfUnreachable() {
    boolean inStretch = false;
    for (FlowNode point : graph.points) {
      Syntax statement = point.statement;
      if (statement == null) {
        inStretch &= !graph.isFileEnd(point);
      } else if (reached.contains(point)) {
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
