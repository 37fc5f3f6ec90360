package dev.storykiln.compiler.front;

import dev.storykiln.compiler.front.shared.symbols.VariableTypes;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One run of the front ends.
 *
 * @param goal a condition that replaces every story's own goal, or empty
 * @param stories receives each story that has no errors
 * @param types what is known of the variables of the story that is being {@linkplain #lower
 *     lowered}
 */
public record Reading(
    Diagnostics diagnostics, String goal, List<StoryIr> stories, VariableTypes types) {
  public Reading(Diagnostics diagnostics, String goal, List<StoryIr> stories) {
    this(diagnostics, goal, stories, new VariableTypes());
  }

  /**
   * Runs a front end on one story. A variable may turn out to hold text after its first mention,
   * and then the front end runs once more.
   */
  public void lower(Consumer<Reading> frontEnd) {
    Reading draft = new Reading(diagnostics.draft(), goal, new ArrayList<>());
    frontEnd.accept(draft);
    if (draft.types.hasChanged()) {
      frontEnd.accept(new Reading(diagnostics, goal, stories, draft.types));
    } else {
      draft.diagnostics.sorted().forEach(diagnostics::add);
      stories.addAll(draft.stories);
    }
  }
}
