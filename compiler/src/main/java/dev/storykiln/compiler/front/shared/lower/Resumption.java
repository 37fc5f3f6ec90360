package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the code by which a save goes on at a location when an edit has taken its decision away:
 * the location's own lines and branches without its effects and calls, which the save may already
 * hold. From the next location on, play is as usual.
 */
final class Resumption {
  private final StoryBuilder story;
  private final BitSet arrivals = new BitSet();
  private final Map<Integer, Label> copies = new HashMap<>();
  private final Deque<Label> pending = new ArrayDeque<>();

  Resumption(StoryBuilder story, Collection<Label> arrivalBlocks) {
    this.story = story;
    for (Label arrival : arrivalBlocks) {
      arrivals.set(arrival.index());
    }
  }

  Label of(Label arrival) {
    if (onlyShows(story.body(arrival))) {
      return arrival;
    }
    Label start = copyOf(arrival);
    while (!pending.isEmpty()) {
      Label original = pending.pop();
      story.define(copyOf(original), withoutEffects(story.body(original)));
    }
    return start;
  }

  private static boolean onlyShows(List<Statement> statements) {
    for (Statement statement : statements) {
      if (!(statement instanceof Statement.Say || statement instanceof Statement.Await)) {
        return false;
      }
    }
    return true;
  }

  private Label copyOf(Label original) {
    Label copy = copies.get(original.index());
    if (copy == null) {
      copy = story.label(original.name() + " (resumed)");
      copies.put(original.index(), copy);
      pending.push(original);
    }
    return copy;
  }

  private List<Statement> withoutEffects(List<Statement> statements) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof Statement.If branch) {
        kept.add(
            new Statement.If(
                branch.condition(),
                withoutEffects(branch.then()),
                withoutEffects(branch.otherwise())));
      } else if (statement instanceof Statement.Goto jump) {
        kept.add(goTo(jump.target(), jump.span()));
      } else if (statement instanceof Statement.Call call) {
        kept.add(goTo(call.resume(), call.span()));
      } else if (statement instanceof Statement.Say || statement instanceof Statement.Exit) {
        kept.add(statement);
      }
    }
    return List.copyOf(kept);
  }

  /** Counted, since a loop may have depended on its effects to end. */
  private Statement goTo(Label target, Span span) {
    return new Statement.Goto(arrivals.get(target.index()) ? target : copyOf(target), true, span);
  }
}
