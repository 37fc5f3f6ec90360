package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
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
  private final boolean onlyText;

  private Effects(ResolvedStory resolved, boolean strict, boolean onlyText) {
    this.resolved = resolved;
    this.strict = strict;
    this.onlyText = onlyText;
  }

  /** Finds what may change a variable, so that the operands before it cannot wait. */
  static Effects onVariables(ResolvedStory resolved) {
    return new Effects(resolved, false, false);
  }

  /** Also finds operators and built-ins, which may roll or fail, so that it cannot be skipped. */
  static Effects ofAnyKind(ResolvedStory resolved) {
    return new Effects(resolved, true, false);
  }

  /** Finds only what may print. */
  static Effects onScreen(ResolvedStory resolved) {
    return new Effects(resolved, false, true);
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
    return !onlyText && inText(string.pieces());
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
    if (onlyText && !builtIn) {
      Referent runs = callee instanceof Referent.ExternalName game ? game.fallback() : callee;
      boolean silent =
          runs == null
              || (runs instanceof Container function && !function.is(Container.Use.PRINTS));
      return !silent || inAny(call.arguments());
    }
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
