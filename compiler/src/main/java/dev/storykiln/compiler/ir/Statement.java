package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a story does. A span takes the blame if its statement fails.
 *
 * <p>A pass that must understand every statement is a {@link Visitor}, so that it stops compiling
 * when a kind is added.
 */
public sealed interface Statement {
  <R> R accept(Visitor<R> visitor);

  /** The text of the constant phrase that it prints, if that is what it does. */
  default @Nullable Text printedPhrase() {
    return this instanceof Print print
            && print.value() instanceof Value.Literal literal
            && literal.datum() instanceof Datum.Phrase phrase
        ? phrase.text()
        : null;
  }

  /** A method for each kind of statement. */
  interface Visitor<R> {
    R setFlag(SetFlag set);

    R assign(Assign assign);

    R store(Store store);

    R draw(Draw draw);

    R callGame(CallGame call);

    R branch(If branch);

    R reset(Reset reset);

    R say(Say say);

    R cue(Cue cue);

    R print(Print print);

    R newline(Newline newline);

    R control(Control control);

    R offer(Offer offer);

    R jump(Goto jump);

    R dispatch(Dispatch dispatch);

    R call(Call call);

    R fork(Fork fork);

    R leave(Return back);

    R await(Await await);

    R finish(Finish finish);

    R fail(Fail fail);
  }

  /** May end a line of the screen, after which a game that reads line by line pauses. */
  sealed interface LineEnd extends Statement {}

  /** Adds a whole line or a cue to the screen. One may stand in several blocks. */
  sealed interface Shown extends LineEnd {
    int index();

    List<String> tags();
  }

  /** Leaves the block. Nothing may follow it. */
  sealed interface Exit extends Statement {}

  /** Goes to a target, and later comes back to {@code resume} with its locals as they were. */
  sealed interface Site extends Exit {
    int index();

    Label target();

    Label resume();

    /** The id of the location that it stands in. */
    String place();

    Span span();
  }

  /** Sets or clears a flag. */
  record SetFlag(FlagSymbol flag, boolean value) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.setFlag(this);
    }
  }

  /** Stores a value, clamped to the variable's bounds. */
  record Assign(VariableSymbol variable, Value value, Span span) implements Statement {
    public static Assign add(VariableSymbol variable, long amount, Span span) {
      return new Assign(
          variable,
          Value.of(new Value.Read(variable), Value.Operator.ADD, new Value.Constant(amount)),
          span);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.assign(this);
    }
  }

  /** Stores a value in the variable whose {@link Value.Address} another one holds. */
  record Store(VariableSymbol reference, Value value, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.store(this);
    }
  }

  /**
   * Rolls for one of the flags that are clear, sets it, and stores its position from 1. When all
   * are set, it clears them for the next round. Their indices must be consecutive.
   */
  record Draw(List<FlagSymbol> drawn, VariableSymbol result, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.draw(this);
    }
  }

  /**
   * Calls the game with the first {@linkplain StoryIr#arguments argument registers}, and leaves its
   * answer in the first. It is an error if the game has not bound the function.
   */
  record CallGame(ExternalFunction function, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.callGame(this);
    }
  }

  /** A branch that does not exit goes on below. */
  record If(Condition condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.branch(this);
    }
  }

  /** Puts all state but the externals back to its start, and forgets pending calls. */
  record Reset() implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.reset(this);
    }
  }

  /** A whole line, which shows the values that variables have as it runs. No glue joins it. */
  record Say(int index, Text text, List<String> tags) implements Shown {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.say(this);
    }
  }

  /**
   * A stage direction. It goes above a line that is still being printed.
   *
   * @param arguments each a {@link Template}
   * @param values further arguments, shown as they are when it runs
   * @param sets what it changes on the stage
   */
  record Cue(
      int index,
      String kind,
      String character,
      String attribute,
      String value,
      List<String> arguments,
      List<VariableSymbol> values,
      List<String> tags,
      @Nullable Setting sets)
      implements Shown {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.cue(this);
    }
  }

  /** A property and its new value. */
  record Setting(Property property, Text value) {}

  /**
   * Adds a piece to the line, tag or string that is being built. In a line or tag, runs of spaces
   * become one and those at the ends are dropped.
   */
  record Print(Value value, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.print(this);
    }
  }

  /** Ends the line that is being built, unless it is blank or {@link Control} says otherwise. */
  record Newline(Span span) implements LineEnd {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.newline(this);
    }
  }

  /** Steers where printed pieces go. */
  enum Control implements Statement {
    /** Undoes the last newline, and drops others until a piece that is not blank. */
    GLUE,
    BEGIN_TAG,
    END_TAG,
    /** Pieces go into a string, up to {@link Builtin#END_STRING}. */
    BEGIN_STRING,
    /** Newlines are dropped until a piece that is not blank. */
    BEGIN_FUNCTION,
    /** Drops the newline and the blank pieces at the end of what a function printed. */
    END_FUNCTION;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.control(this);
    }
  }

  /**
   * Adds a choice to the coming decision if its guard holds, with the locals and pending calls as
   * they are now, and goes on.
   *
   * @param text holds the string to show in place of the choice's own text, with any tags in it
   * @param fallback whether it is never shown, but taken by itself if nothing else is offered
   */
  record Offer(
      int index,
      Choice choice,
      LocationSymbol location,
      @Nullable VariableSymbol text,
      boolean fallback)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.offer(this);
    }
  }

  /**
   * Goes on at another block.
   *
   * @param counted whether it counts towards the limit of a million jumps, as the author's own do.
   *     A front end must not build an endless loop from uncounted ones.
   */
  record Goto(Label target, boolean counted, Span span) implements Exit {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.jump(this);
    }
  }

  /**
   * Goes on at the entry point whose {@link Datum.Target} a variable holds. It counts as a jump.
   */
  record Dispatch(VariableSymbol target, Span span) implements Exit {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.dispatch(this);
    }
  }

  /** Runs the target with fresh locals, until a {@link Return}. It counts as a jump. */
  record Call(int index, Label target, Label resume, String place, Span span) implements Site {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.call(this);
    }
  }

  /**
   * Runs the target as a thread, on a copy of the locals and pending calls, until a {@link Finish}.
   * It counts as a jump.
   */
  record Fork(int index, Label target, Label resume, String place, Span span) implements Site {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.fork(this);
    }
  }

  /** An error if no call is pending. */
  record Return(Span span) implements Exit {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.leave(this);
    }
  }

  /**
   * Ends the step on a fixed menu, and drops all threads and all that was {@linkplain Offer
   * offered}. One menu may be awaited from several places.
   */
  record Await(Menu menu) implements Exit {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.await(this);
    }
  }

  /**
   * Ends a thread. Outside one, it takes the first fallback if only such are {@linkplain Offer
   * offered}, and otherwise ends the step on what is offered.
   *
   * @param screen has no choices of its own; it gives the location, and the kind of ending if
   *     nothing is offered
   */
  record Finish(Menu screen) implements Exit {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.finish(this);
    }
  }

  /** A story error. */
  record Fail(String reason, Span span) implements Exit {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.fail(this);
    }
  }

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
