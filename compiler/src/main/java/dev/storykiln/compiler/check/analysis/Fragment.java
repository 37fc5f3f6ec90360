package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;

/** The part of the IR that the symbolic search models: fixed menus, flags and 64-bit integers. */
public final class Fragment {
  private Fragment() {}

  /** What a pass throws where it meets anything else. */
  public static GaveUp outside() {
    return new GaveUp("it is not a story of fixed menus and integers");
  }

  /** A quick test. A story that passes it may still turn out to lie {@link #outside}. */
  public static boolean mayHold(StoryIr story) {
    // Without calls there is one frame, whose locals are as good as globals.
    boolean oneFrame =
        story.sites().isEmpty()
            || story.state().variables().stream()
                .noneMatch(variable -> variable.storage() == VariableSymbol.Storage.LOCAL);
    return oneFrame
        && story.offers().isEmpty()
        && story.about().entrances().isEmpty()
        && Trees.statements(story).stream().noneMatch(Statement.Finish.class::isInstance);
  }

  /** The first value of an integer. Any other variable is only ever shown, and counts as 0. */
  public static long initial(VariableSymbol variable) {
    return variable.initial() instanceof Value.Constant constant ? constant.number() : 0;
  }
}
