package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Intrinsic;
import dev.storykiln.compiler.front.ink.resolve.Referent;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Part;
import java.util.List;

/** Tells which expressions and texts do more than give a value. */
final class Effects implements Expr.Visitor<Boolean> {
  private final ResolvedStory resolved;
  private final boolean strict;

  private Effects(ResolvedStory resolved, boolean strict) {
    this.resolved = resolved;
    this.strict = strict;
  }

  /** Finds what may change a variable, so that the operands before it cannot wait. */
  static Effects onVariables(ResolvedStory resolved) {
    return new Effects(resolved, false);
  }

  /** Also finds operators and built-ins, which may roll or fail, so that it cannot be skipped. */
  static Effects ofAnyKind(ResolvedStory resolved) {
    return new Effects(resolved, true);
  }

  boolean in(Expr expression) {
    return expression.accept(this);
  }

  boolean inAny(List<Expr> expressions) {
    return expressions.stream().anyMatch(this::in);
  }

  boolean inText(List<Part> pieces) {
    return pieces.stream().anyMatch(this::inPiece);
  }

  private boolean inPiece(Part piece) {
    if (piece instanceof Part.Interpolation shown) {
      return in(shown.value());
    }
    if (piece instanceof Part.Tag tag) {
      return inText(tag.pieces());
    }
    if (piece instanceof Part.Conditional choice && choice.subject() == null) {
      return inText(choice.otherwise())
          || choice.clauses().stream().anyMatch(each -> in(each.test()) || inText(each.body()));
    }
    return !(piece instanceof Part.Prose || piece instanceof Part.Glue);
  }

  @Override
  public Boolean wholeNumber(Expr.WholeNumber number) {
    return false;
  }

  @Override
  public Boolean decimal(Expr.Decimal number) {
    return false;
  }

  @Override
  public Boolean bool(Expr.Bool bool) {
    return false;
  }

  @Override
  public Boolean quoted(Expr.Quoted string) {
    return inText(string.pieces());
  }

  @Override
  public Boolean mention(Expr.Mention name) {
    return false;
  }

  @Override
  public Boolean itemSet(Expr.ItemSet set) {
    return false;
  }

  @Override
  public Boolean arrow(Expr.Arrow arrow) {
    return false;
  }

  @Override
  public Boolean invocation(Expr.Invocation call) {
    Referent callee = resolved.referent(call.callee());
    boolean builtIn = callee instanceof Intrinsic || callee instanceof Referent.ListName;
    return !builtIn || strict || inAny(call.arguments());
  }

  @Override
  public Boolean prefix(Expr.Prefix prefix) {
    return strict || in(prefix.operand());
  }

  @Override
  public Boolean infix(Expr.Infix infix) {
    return strict
        || in(infix.first())
        || infix.suffixes().stream().anyMatch(each -> in(each.operand()));
  }
}
