package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Successors;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The part of the IR that the symbolic search models: fixed menus, flags and 64-bit integers. */
public final class Fragment {
  private Fragment() {}

  /** What a pass throws where it meets anything else. */
  public static GaveUp outside() {
    return new GaveUp("it is not a story of fixed menus and integers");
  }

  /**
   * Whether a story may lie within it. One that passes can still turn out to be {@link #outside}.
   */
  public static boolean mayHold(StoryIr story) {
    return story.offers().isEmpty()
        && story.externalFunctions().stream().noneMatch(ExternalFunction::required)
        && story.about().entrances().isEmpty()
        && !story.gathersScreens()
        && hasOneFrame(story);
  }

  /** Locals are as good as globals if nothing that a call runs has any. */
  private static boolean hasOneFrame(StoryIr story) {
    if (story.state().variables().stream().noneMatch(Fragment::isLocal)) {
      return true;
    }
    Successors successors = new Successors(story);
    Deque<Label> pending = new ArrayDeque<>();
    story.sites().forEach(site -> pending.add(site.target()));
    Set<Label> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      Label block = pending.remove();
      for (Statement statement :
          seen.add(block) ? Trees.flatten(story.body(block)) : List.<Statement>of()) {
        if (statement instanceof Statement.Await || usesLocal(statement)) {
          return false;
        }
        pending.addAll(successors.of(statement));
      }
    }
    return true;
  }

  private static boolean usesLocal(Statement statement) {
    return (statement instanceof Statement.Assign assign && isLocal(assign.variable()))
        || Inputs.of(statement).stream()
            .flatMap(input -> Trees.parts(input).stream())
            .anyMatch(part -> part instanceof Value.Read read && isLocal(read.variable()));
  }

  private static boolean isLocal(VariableSymbol variable) {
    return variable.storage() == VariableSymbol.Storage.LOCAL;
  }

  /** The first value of an integer. Any other variable is only ever shown, and counts as 0. */
  public static long initial(VariableSymbol variable) {
    return variable.initial() instanceof Value.Constant constant ? constant.number() : 0;
  }
}
