package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a line, a line, or a step of a weave. */
public sealed interface Part {
  Span span();

  void accept(Visitor visitor);

  /** A method for each kind of part. */
  interface Visitor {
    void textLine(TextLine line);

    void prose(Prose prose);

    void lineBreak(LineBreak lineBreak);

    void glue(Glue glue);

    void tag(Tag tag);

    void interpolation(Interpolation interpolation);

    void conditional(Conditional conditional);

    void alternatives(Alternatives alternatives);

    void divert(Divert divert);

    void tunnelReturn(TunnelReturn back);

    void assignment(Assignment assignment);

    void callLine(CallLine line);

    void functionReturn(FunctionReturn back);

    void gap(Gap gap);

    void bullet(Bullet choice);

    void gather(Gather gather);

    void weave(Weave weave);
  }

  /** The text of pieces that are all prose, or else null. */
  static @Nullable String literal(List<Part> pieces) {
    StringBuilder text = new StringBuilder();
    for (Part piece : pieces) {
      if (!(piece instanceof Prose prose)) {
        return null;
      }
      text.append(prose.text());
    }
    return text.toString();
  }

  /** The pieces of one line of the source, with its line break unless it starts with a tag. */
  record TextLine(List<Part> pieces, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.textLine(this);
    }
  }

  /** Literal text, without its escapes and comments. */
  record Prose(String text, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.prose(this);
    }
  }

  /** A place where ink prints a newline. */
  record LineBreak(Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.lineBreak(this);
    }
  }

  /** {@code <>}. */
  record Glue(Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.glue(this);
    }
  }

  /** What follows a {@code #}. */
  record Tag(List<Part> pieces, Span span) implements Part {
    /** Its text as a game gets it, or null if that is only known in play. */
    public @Nullable String text() {
      String text = literal(pieces);
      return text == null ? null : Blanks.collapse(text);
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.tag(this);
    }
  }

  /** A value in braces. */
  record Interpolation(Expr value, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.interpolation(this);
    }
  }

  /**
   * Runs the first clause that holds.
   *
   * @param subject if there is one, a clause holds when its test equals it
   */
  record Conditional(@Nullable Expr subject, List<Clause> clauses, List<Part> otherwise, Span span)
      implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.conditional(this);
    }
  }

  /** One branch of a conditional. */
  record Clause(Expr test, List<Part> body) {}

  /** A sequence, cycle, once-only list or shuffle. */
  record Alternatives(Repeat repeat, boolean shuffled, List<List<Part>> elements, Span span)
      implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.alternatives(this);
    }
  }

  /** What alternatives do once each has been shown. */
  enum Repeat {
    STOPPING,
    CYCLE,
    ONCE
  }

  /** A divert, tunnel or thread. */
  record Divert(Manner manner, Expr.Mention target, List<Expr> arguments, Span span)
      implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.divert(this);
    }
  }

  /** How a divert goes to its target. */
  enum Manner {
    JUMP,
    TUNNEL,
    THREAD
  }

  /** {@code ->->}, and where it goes in place of back. */
  record TunnelReturn(@Nullable Divert override, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.tunnelReturn(this);
    }
  }

  /** {@code x += 1} and {@code x++} stand here as {@code x = x + 1}. */
  record Assignment(Expr.Mention variable, Expr value, boolean declares, Span span)
      implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.assignment(this);
    }
  }

  /** A call whose result is dropped. */
  record CallLine(Expr.Invocation call, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.callLine(this);
    }
  }

  /** {@code ~ return}. */
  record FunctionReturn(@Nullable Expr value, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.functionReturn(this);
    }
  }

  /** The author's reminder, or a line that has a syntax error. Either excuses a loose end. */
  record Gap(Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.gap(this);
    }
  }

  /**
   * A choice.
   *
   * @param wording null for a fallback
   * @param body what follows the wording's start when it is taken: the rest of its line, then the
   *     lines below
   */
  record Bullet(
      int depth,
      boolean sticky,
      Expr.@Nullable Mention label,
      List<Expr> conditions,
      @Nullable ChoiceText wording,
      List<Part> body,
      Span span)
      implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.bullet(this);
    }
  }

  /** What a choice shows: the text before its brackets, and that inside them. */
  record ChoiceText(List<Part> start, List<Part> bracketed, Span span) {}

  /** The dashes of a gather. What follows it stands after it in the same list. */
  record Gather(int depth, Expr.@Nullable Mention label, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.gather(this);
    }
  }

  /** Choices and gathers of a deeper level, or the top of an included file. */
  record Weave(List<Part> parts, Span span) implements Part {
    @Override
    public void accept(Visitor visitor) {
      visitor.weave(this);
    }
  }
}
