package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.world.World.Event;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Shows the default messages of the events that a scene leaves alone. Long runs of them are cut at
 * powers of two into subroutines, so that all scenes share a few.
 */
final class DefaultMessages {
  private static final int LONGEST_INLINE = 8;

  private final StoryBuilder story;
  private final List<Statement> messages = new ArrayList<>();

  /** For each rank, how many events before it have a message. */
  private final int[] before;

  private final Map<List<Integer>, Label> subroutines = new HashMap<>();

  DefaultMessages(World world, StoryBuilder story) {
    this.story = story;
    before = new int[world.events().size() + 1];
    for (Event event : world.events().values()) {
      messages.addAll(BlockWriter.when(new Condition.IsSet(event.active()), event.defaultLine()));
      before[event.rank() + 1] = messages.size();
    }
  }

  /** Writes them for the events from one rank up to, but not including, another. */
  void write(BlockWriter out, int fromRank, int toRank, Span span) {
    int from = before[fromRank];
    int to = before[toRank];
    while (from < to) {
      int aligned = from == 0 ? messages.size() : Integer.lowestOneBit(from);
      int fitting = to == messages.size() ? to - from : Integer.highestOneBit(to - from);
      int end = from + Math.min(aligned, fitting);
      if (end - from <= LONGEST_INLINE) {
        out.add(messages.subList(from, end));
      } else {
        out.call(subroutine(from, end, span));
      }
      from = end;
    }
  }

  private Label subroutine(int from, int to, Span span) {
    return subroutines.computeIfAbsent(
        List.of(from, to),
        any -> {
          Label label = story.label("(default messages " + (from + 1) + " to " + to + ")");
          story.define(
              label,
              BlockWriter.join(messages.subList(from, to), List.of(new Statement.Return(span))));
          return label;
        });
  }
}
