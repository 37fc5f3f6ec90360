package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.List;
import java.util.Set;

/** What is worked out about a story before any search. */
public record Plan(
    StoryIr story,
    Tally tally,
    Slice slice,
    ControlFlow flow,
    SearchOrder searchOrder,
    Liveness liveness,
    List<Integer> variableOrder,
    Widths widths) {
  public static Plan of(StoryIr story, Tally tally, Budget budget) {
    return of(story, tally, Set.of(), budget);
  }

  /** Leaves some variables open, so that their comparisons may come out either way. */
  public static Plan of(StoryIr story, Tally tally, Set<VariableSymbol> open, Budget budget) {
    Slice slice = new Slice(story, tally, open, budget);
    ControlFlow flow = new ControlFlow(story, slice, tally);
    SearchOrder searchOrder = new SearchOrder(flow);
    return new Plan(
        story,
        tally,
        slice,
        flow,
        searchOrder,
        new Liveness(story, tally, flow, searchOrder, budget),
        VariableOrder.of(searchOrder, budget),
        new Widths(story, slice));
  }
}
