package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Step;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the story errors that play can run into. */
final class StoryErrors {
  private final Exploration search;
  private final Diagrams sets;
  private final Evidence evidence;

  StoryErrors(Exploration search, Evidence evidence) {
    this.search = search;
    this.sets = search.sets;
    this.evidence = evidence;
  }

  void find() {
    Witness.Earliest<Span> earliest = new Witness.Earliest<>(search);
    for (Unfolding.Node node : search.nodes) {
      for (Evaluation.Failure failure : search.failures(node)) {
        earliest.offer(failure.span(), node, failure.states());
      }
    }
    earliest.byCause.forEach(
        (span, witness) ->
            report(span, new TraceBuilder(search, witness.node(), witness.states()).failing()));
    if (search.nodes.stream().anyMatch(node -> jumpAt(node) != null)) {
      findEndlessLoops();
    }
  }

  /** A loop that some roll of the dice can leave is not endless. */
  private void findEndlessLoops() {
    Fixpoint stops = search.reached.leadingTo(this::stopping, link -> !link.from().isScreen());
    Set<Unfolding.Node> seen = new HashSet<>();
    for (Unfolding.Node node : search.nodes) {
      if (!seen.contains(node) && looping(node, stops) != FALSE) {
        followLoop(node, stops, seen);
      }
    }
    if (stops.jumps() >= Step.MAX_JUMPS) {
      throw new GaveUp("a loop may take a million jumps to end");
    }
  }

  private int stopping(Unfolding.Node node) {
    int stopping = node.isScreen() ? TRUE : search.unknown(node);
    for (Evaluation.Failure failure : search.failures(node)) {
      stopping = sets.or(stopping, failure.states());
    }
    return sets.exists(stopping, Transition.Hazards.dice(search.hazards(node).rolls(), sets));
  }

  private int looping(Unfolding.Node node, Fixpoint stops) {
    return sets.without(search.reached.at(node), stops.at(node));
  }

  /** Blames the jump that closes the loop, unless an earlier walk has been round it. */
  private void followLoop(Unfolding.Node first, Fixpoint stops, Set<Unfolding.Node> seen) {
    Set<Unfolding.Node> walk = new HashSet<>();
    Unfolding.Node node = first;
    Span blamed = null;
    while (seen.add(node)) {
      walk.add(node);
      blamed = jumpAt(node) == null ? blamed : jumpAt(node);
      int states = looping(node, stops);
      node =
          search.graph.out(node).stream()
              .filter(link -> search.semantics.of(link.arc()).image(states, sets) != FALSE)
              .findFirst()
              .orElseThrow()
              .to();
    }
    if (walk.contains(node) && blamed != null) {
      report(blamed, new TraceBuilder(search, node, looping(node, stops)));
    }
  }

  private static @Nullable Span jumpAt(Unfolding.Node node) {
    Action action = node.isScreen() ? null : node.point.out.get(0).action();
    if (action instanceof Action.PushCall call) {
      return call.span();
    }
    return action instanceof Action.CountedJump jump ? jump.span() : null;
  }

  private void report(Span span, TraceBuilder route) {
    evidence.addError(span, route.location(), route.trace());
  }
}
