package dev.storykiln.compiler.check;

import dev.storykiln.compiler.ir.StoryIr;
import java.util.List;

/** What is worked out about a story before any search. */
record Plan(
    StoryIr story,
    Tally tally,
    Slice slice,
    Flow flow,
    Outline outline,
    Liveness liveness,
    List<Integer> order,
    Widths widths) {
  static GaveUp unmodelled() {
    return new GaveUp(
        "the search cannot follow choices that gather, or values other than integers");
  }

  static Plan of(StoryIr story, Tally tally, Budget budget) {
    if (!story.arguments().isEmpty() || !story.offers().isEmpty()) {
      throw unmodelled();
    }
    Slice slice = new Slice(story, tally, budget);
    Flow flow = new Flow(story, slice, tally);
    Outline outline = new Outline(flow);
    return new Plan(
        story,
        tally,
        slice,
        flow,
        outline,
        new Liveness(story, tally, flow, outline, budget),
        Ordering.of(outline, budget),
        new Widths(story, slice));
  }
}
