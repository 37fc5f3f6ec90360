package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.List;

/** What happens between two points of a {@link ControlFlow}. */
public sealed interface Action {
  /** The expressions that it evaluates. */
  default List<Expression> expressions() {
    if (this instanceof Test test) {
      return List.of(test.condition());
    } else if (this instanceof Show show) {
      return show.menu().choices().stream().<Expression>map(Choice::guard).toList();
    }
    return this instanceof Update assign ? List.of(assign.statement().value()) : List.of();
  }

  /** Whether it is a choice that starts the story again. */
  default boolean choosesRestart() {
    return this instanceof TakeChoice choose && choose.choice().restarts();
  }

  /** Nothing happens. */
  record Pass() implements Action {}

  /** One of the author's jumps, which the runtime counts. */
  record CountedJump(Span span) implements Action {}

  /** Play goes this way if the condition comes out as wanted. */
  record Test(Condition condition, boolean wanted) implements Action {}

  /** Sets and clears flags, in order. */
  record SetFlags(List<Statement.SetFlag> statements) implements Action {}

  /** Works out a value, and stores it if its variable is tracked. */
  record Update(Statement.Assign statement) implements Action {}

  /** Starts the story again. */
  record ResetState() implements Action {}

  /** A call. Its arc leads to the call's target. */
  record PushCall(ControlFlow.Point resume, Span span) implements Action {}

  /** A return. Its arc leads to its own point, since only the pending calls say where it goes. */
  record PopCall(Span span) implements Action {}

  /** Works out a menu's guards and arrives on its screen. */
  record Show(Menu menu) implements Action {}

  /** The player takes the choice with this place in the menu. */
  record TakeChoice(Menu menu, int place) implements Action {
    public Choice choice() {
      return menu.choices().get(place);
    }
  }

  /** The game writes an external flag. */
  record GameWritesFlag(FlagSymbol flag) implements Action {}

  /** The game writes an external variable. */
  record GameWritesVariable(State.External external) implements Action {}
}
