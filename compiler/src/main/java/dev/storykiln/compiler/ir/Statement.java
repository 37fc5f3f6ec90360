package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a story does. A span takes the blame if its statement fails. */
public sealed interface Statement {
  /** Adds to the screen. One may stand in several blocks. */
  sealed interface Shown extends Statement {
    int index();

    List<String> tags();
  }

  /** Leaves the block. Nothing may follow it. */
  sealed interface Exit extends Statement {}

  /** Sets or clears a flag. */
  record SetFlag(FlagSymbol flag, boolean value) implements Statement {}

  /** Stores a value, clamped to the variable's bounds. */
  record Assign(VariableSymbol variable, Value value, Span span) implements Statement {
    public static Assign add(VariableSymbol variable, long amount, Span span) {
      return new Assign(
          variable,
          Value.of(new Value.Read(variable), Value.Operator.ADD, new Value.Constant(amount)),
          span);
    }
  }

  /** A branch that does not exit goes on below. */
  record If(Condition condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  /** Puts all state but the externals back to its start, and forgets pending calls. */
  record Reset() implements Statement {}

  /** A line, which shows the values that variables have as it runs. */
  record Say(int index, Text text, List<String> tags) implements Shown {}

  /**
   * A stage direction.
   *
   * @param arguments each a {@link Template}
   * @param sets what it changes on the stage
   */
  record Cue(
      int index,
      String kind,
      String character,
      String attribute,
      String value,
      List<String> arguments,
      List<String> tags,
      @Nullable Setting sets)
      implements Shown {}

  /** A property and its new value. */
  record Setting(Property property, Text value) {}

  /**
   * Goes on at another block.
   *
   * @param counted whether it counts towards the limit of a million jumps, as the author's own do.
   *     A front end must not build an endless loop from uncounted ones.
   */
  record Goto(Label target, boolean counted, Span span) implements Exit {}

  /**
   * Goes to the target, and on a {@link Return} to {@code resume}. It counts as a jump.
   *
   * @param place the id of the location that it stands in
   */
  record Call(int index, Label target, Label resume, String place, Span span) implements Exit {}

  /** An error if no call is pending. */
  record Return(Span span) implements Exit {}

  /** Ends the step on a menu. One menu may be offered from several places. */
  record Await(Menu menu) implements Exit {}

  /** Whether every path through the statements ends in an {@link Exit}. */
  static boolean exits(List<Statement> statements) {
    if (statements.isEmpty()) {
      return false;
    }
    Statement last = statements.get(statements.size() - 1);
    return last instanceof Exit
        || (last instanceof If branch && exits(branch.then()) && exits(branch.otherwise()));
  }
}
