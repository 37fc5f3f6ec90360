package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Blanks;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.InfixOperator;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers a choice: its text, its conditions, and the bit that makes it once-only. */
final class OfferLowering {
  private final LoweringContext context;
  private final ExprLowering expressions;
  private final Effects effects;
  private final Effects writes;

  OfferLowering(LoweringContext context, ExprLowering expressions) {
    this.context = context;
    this.expressions = expressions;
    this.effects = Effects.ofAnyKind(context.resolved);
    this.writes = Effects.onVariables(context.resolved);
  }

  /** Gives the flag that records that it has been taken, if it is once-only. */
  @Nullable FlagSymbol offer(Part.Bullet bullet, Label body) {
    Part.ChoiceText wording = bullet.wording();
    List<Part> pieces = new ArrayList<>();
    Span written = bullet.span();
    if (wording != null) {
      pieces.addAll(wording.start());
      pieces.addAll(wording.bracketed());
      written = wording.span();
    }
    List<String> tags = new ArrayList<>();
    String literal = literal(pieces, tags);
    Text text = context.phrase(Blanks.trim(literal != null ? literal : written.text()), written);
    if (literal != null) {
      context.passages.choice(text, tags);
      return add(choice(bullet, text, tags, guard(bullet), body), null, wording == null);
    }
    context.passages.choice(pieces);
    if (effects.inText(pieces) || writes.inAny(bullet.conditions())) {
      VariableSymbol built = expressions.build(pieces, written);
      return add(choice(bullet, text, List.of(), guard(bullet), body), built, false);
    }
    // Nothing can tell whether the text of a hidden choice was built.
    Choice choice = choice(bullet, text, List.of(), Condition.always(), body);
    Condition shown = Condition.all(choice.guard(), guard(bullet));
    Span span = written;
    if (shown.isAlways()) {
      return add(choice, expressions.build(pieces, span), false);
    }
    context.out.when(shown, () -> add(choice, expressions.build(pieces, span), false), span);
    return choice.once();
  }

  /** Takes the text and tags of pieces that need no working out, or gives null. */
  private static @Nullable String literal(List<Part> pieces, List<String> tags) {
    StringBuilder text = new StringBuilder();
    for (Part piece : pieces) {
      String tag = piece instanceof Part.Tag written ? written.text() : null;
      if (piece instanceof Part.Prose prose) {
        text.append(prose.text());
      } else if (tag != null) {
        tags.add(tag);
      } else if (!(piece instanceof Part.Glue)) {
        return null;
      }
    }
    return text.toString();
  }

  private Condition guard(Part.Bullet bullet) {
    List<Expr> conditions = bullet.conditions();
    if (conditions.isEmpty()) {
      return Condition.always();
    }
    Span span = conditions.get(0).span().to(conditions.get(conditions.size() - 1).span());
    Operand all = expressions.lower(conditions.get(0));
    for (Expr next : conditions.subList(1, conditions.size())) {
      all = expressions.combine(all, InfixOperator.AND, next, span);
    }
    // ink works the conditions out even for a choice that is used up.
    return (all.mayFail() && !bullet.sticky() ? context.state.settle(all, span) : all).test(span);
  }

  private Choice choice(
      Part.Bullet bullet, Text text, List<String> tags, Condition guard, Label body) {
    Span span = bullet.span();
    String ordinal = context.ordinal("choice");
    Expr.Mention label = bullet.label();
    List<Statement> taken = new ArrayList<>();
    if (bullet.wording() != null) {
      taken.addAll(context.visits.newTurn(span));
    }
    taken.add(new Statement.Goto(body, bullet.wording() == null, span));
    Choice choice =
        new Choice(
            context.place() + "/" + (label != null ? label.path() : ordinal),
            label != null,
            text,
            guard,
            taken,
            new Choice.Hints(
                List.copyOf(tags), "", List.of(), WrittenConditions.of(bullet.conditions())),
            null,
            span);
    return bullet.sticky() ? choice : context.story.once(choice);
  }

  private @Nullable FlagSymbol add(Choice choice, @Nullable VariableSymbol text, boolean fallback) {
    context.out.add(context.story.offer(choice, context.location(), text, fallback));
    return choice.once();
  }
}
