package dev.storykiln.compiler.front.shared.expression;

import dev.storykiln.compiler.front.shared.symbols.Names;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.List;

/** Parses one story's conditions and effects. A fault is reported, and parsing goes on. */
public final class Expressions {
  private final Names names;
  private final GameFunctions functions;
  private final Diagnostics diagnostics;

  public Expressions(Names names, GameFunctions functions, Diagnostics diagnostics) {
    this.names = names;
    this.functions = functions;
    this.diagnostics = diagnostics;
  }

  /** Blank text always holds. */
  public Condition condition(Snippet source) {
    if (source.isBlank()) {
      return Condition.always();
    }
    try {
      Condition condition = new ExpressionParser(source, names, functions).wholeCondition();
      String reason = Contradictions.in(condition);
      if (reason != null) {
        diagnostics.warning(source.span(), "this condition can never hold: " + reason);
      }
      return condition;
    } catch (SyntaxError e) {
      report(e, source);
      return Condition.always();
    }
  }

  public List<Statement> effects(Snippet source) {
    return parseEffects(source, false);
  }

  /** As {@link #effects}, and {@code $x + 1} means {@code $x = $x + 1}. */
  public List<Statement> effectsOrSums(Snippet source) {
    return parseEffects(source, true);
  }

  private List<Statement> parseEffects(Snippet source, boolean sumsAreUpdates) {
    if (source.isBlank()) {
      return List.of();
    }
    try {
      return new ExpressionParser(source, names, functions).wholeEffects(sumsAreUpdates);
    } catch (SyntaxError e) {
      report(e, source);
      return List.of();
    }
  }

  private void report(SyntaxError error, Snippet source) {
    diagnostics.add(error.diagnostic());
    names.excuse(source.text());
  }
}
