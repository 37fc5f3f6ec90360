package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as the author wrote it. */
public sealed interface Expr {
  Span span();

  <R> R accept(Visitor<R> visitor);

  /** A method for each kind of expression. */
  interface Visitor<R> {
    R wholeNumber(WholeNumber number);

    R decimal(Decimal number);

    R bool(Bool bool);

    R quoted(Quoted string);

    R mention(Mention name);

    R itemSet(ItemSet set);

    R arrow(Arrow arrow);

    R invocation(Invocation call);

    R prefix(Prefix prefix);

    R infix(Infix infix);
  }

  /** An integer. */
  record WholeNumber(int value, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.wholeNumber(this);
    }
  }

  /** A float. */
  record Decimal(float value, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.decimal(this);
    }
  }

  /** {@code true} or {@code false}. */
  record Bool(boolean value, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.bool(this);
    }
  }

  /** A string, which may hold glue and anything in braces. */
  record Quoted(List<Part> pieces, Span span) implements Expr {
    /** Its text, or null if that is only known in play. */
    public @Nullable String literal() {
      return Part.literal(pieces);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.quoted(this);
    }
  }

  /** A name, or several with dots between them. */
  record Mention(String path, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.mention(this);
    }
  }

  /** List items in parentheses. */
  record ItemSet(List<Mention> items, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.itemSet(this);
    }
  }

  /** A divert target as a value. */
  record Arrow(Mention target, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.arrow(this);
    }
  }

  /** A call of a function, a built-in, or a list's name. */
  record Invocation(Mention callee, List<Expr> arguments, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.invocation(this);
    }
  }

  /** {@code not}, or else a minus sign. */
  record Prefix(boolean logical, Expr operand, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.prefix(this);
    }
  }

  /** Applies each suffix in turn to the result so far, so that a long sum makes no deep tree. */
  record Infix(Expr first, List<Suffix> suffixes, Span span) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.infix(this);
    }
  }

  /** An operator and its right side. */
  record Suffix(InfixOperator operator, Expr operand) {}
}
