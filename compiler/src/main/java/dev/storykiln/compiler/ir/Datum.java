package dev.storykiln.compiler.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant that is not an integer. */
public sealed interface Datum {
  <R> R accept(Visitor<R> visitor);

  /** A method for each kind of constant. */
  interface Visitor<R> {
    R truth(Truth truth);

    R real(Real real);

    R phrase(Phrase phrase);

    R items(Items items);

    R target(Target target);

    R nothing(Nothing nothing);

    R mark(Mark mark);
  }

  /** A boolean that is held in a variable, not in a flag. */
  record Truth(boolean value) implements Datum {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.truth(this);
    }
  }

  /** A 32-bit float. */
  record Real(float value) implements Datum {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.real(this);
    }
  }

  /** A string. Its text is {@linkplain Text#verbatim verbatim}. */
  record Phrase(Text text) implements Datum {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.phrase(this);
    }
  }

  /**
   * A set of list items.
   *
   * @param origins the names of the lists that it belongs to if it is empty
   */
  record Items(List<ListItem> items, List<String> origins) implements Datum {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.items(this);
    }
  }

  /** The {@link EntryPoint} of this name. */
  record Target(String name) implements Datum {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.target(this);
    }
  }

  /**
   * Is only ever printed, round the values of a {@link Passage} and after its phrases. It shows
   * nothing, and a story without translations leaves it out.
   */
  record Mark(int content) implements Datum {
    /** Null for a statement that prints none. */
    public static @Nullable Mark of(Statement statement) {
      return statement instanceof Statement.Print print
              && print.value() instanceof Value.Literal literal
              && literal.datum() instanceof Mark mark
          ? mark
          : null;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.mark(this);
    }
  }

  /** What a function gives that returns no value. It prints as nothing. */
  record Nothing() implements Datum {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.nothing(this);
    }
  }
}
