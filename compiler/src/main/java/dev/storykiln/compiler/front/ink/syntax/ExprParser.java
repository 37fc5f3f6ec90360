package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses expressions. Where none starts it gives null, since the same place may hold text; one that
 * starts and then breaks off is an error.
 */
final class ExprParser {
  private static final List<InfixOperator> OPERATORS = List.of(InfixOperator.values());

  private final InkCursor in;
  private final Supplier<List<Part>> stringPieces;

  /** Counts the calls parsed, since a logic line that has one also ends a line of text. */
  int calls;

  /** Counts the divert targets parsed, since a tag may have none. */
  int arrows;

  ExprParser(InkCursor in, Supplier<List<Part>> stringPieces) {
    this.in = in;
    this.stringPieces = stringPieces;
  }

  Expr expect(String what) {
    Expr found = expression();
    if (found == null) {
      in.skipSpaces();
      throw in.expected(what);
    }
    return found;
  }

  @Nullable Expr expression() {
    return expression(0);
  }

  private @Nullable Expr expression(int floor) {
    Expr first = unary();
    if (first == null) {
      return null;
    }
    List<Expr.Suffix> suffixes = new ArrayList<>();
    for (InfixOperator next = operator(floor); next != null; next = operator(floor)) {
      in.descend();
      Expr right = expression(next.precedence);
      in.nesting--;
      if (right == null) {
        in.skipSpaces();
        throw in.expected("a value after " + Diagnostic.quote(next.symbol));
      }
      suffixes.add(new Expr.Suffix(next, right));
    }
    return suffixes.isEmpty()
        ? first
        : new Expr.Infix(first, suffixes, in.since(first.span().start()));
  }

  /** Takes the next operator if it binds more tightly than the floor. */
  private @Nullable InfixOperator operator(int floor) {
    int before = in.at;
    in.skipSpaces();
    int start = in.at;
    if (!in.sees("++") && !in.sees("--")) {
      for (InfixOperator each : OPERATORS) {
        if (in.take(each.symbol)
            || (!each.word.isEmpty() && in.take(each.word) && in.seesSpace())) {
          if (each.precedence > floor) {
            return each;
          }
          break;
        }
        in.at = start;
      }
    }
    in.at = before;
    return null;
  }

  private @Nullable Expr unary() {
    int before = in.at;
    in.skipSpaces();
    in.descend();
    Expr found = prefixed(in.at);
    in.nesting--;
    if (found == null) {
      in.at = before;
    }
    return found;
  }

  private @Nullable Expr prefixed(int start) {
    if (in.take("->")) {
      in.skipSpaces();
      Expr.Mention target = in.path();
      if (target == null) {
        return null;
      }
      arrows++;
      return new Expr.Arrow(target, in.since(start));
    }
    boolean negated = in.take("-");
    if (!negated && !in.take("!") && !in.takeWord("not")) {
      return primary(start);
    }
    Expr operand = unary();
    return operand == null ? null : folded(!negated, operand, in.since(start));
  }

  /** A sign is part of a literal, so that it can be a variable's first value. */
  private static Expr folded(boolean logical, Expr operand, Span span) {
    if (operand instanceof Expr.WholeNumber number) {
      return logical
          ? new Expr.Bool(number.value() == 0, span)
          : new Expr.WholeNumber(-number.value(), span);
    }
    if (operand instanceof Expr.Decimal number && !logical) {
      return new Expr.Decimal(-number.value(), span);
    }
    if (operand instanceof Expr.Bool bool && logical) {
      return new Expr.Bool(!bool.value(), span);
    }
    return new Expr.Prefix(logical, operand, span);
  }

  private @Nullable Expr primary(int start) {
    if (in.take("(")) {
      return parenthesized(start);
    }
    if (in.take("\"")) {
      List<Part> pieces = stringPieces.get();
      if (!in.take("\"")) {
        throw in.expected("a quote to end the string");
      }
      return new Expr.Quoted(pieces, in.since(start));
    }
    if (in.takeWord("true") || in.takeWord("false")) {
      return new Expr.Bool(in.text.charAt(start) == 't', in.since(start));
    }
    Expr.Mention name = in.path();
    if (name == null) {
      return number(start);
    }
    if (name.path().indexOf('.') >= 0 || !in.takeSpaced("(")) {
      // ink lets a full stop follow a name.
      in.takeSpaced(".");
      return name;
    }
    calls++;
    return new Expr.Invocation(name, arguments(), in.since(start));
  }

  /** Names alone in parentheses are a list, even if there is only one. */
  private @Nullable Expr parenthesized(int start) {
    List<Expr.Mention> items = new ArrayList<>();
    do {
      in.skipSpaces();
      Expr.Mention item = in.path();
      if (item == null) {
        break;
      }
      items.add(item);
    } while (in.takeSpaced(","));
    if (in.takeSpaced(")")) {
      return new Expr.ItemSet(items, in.since(start));
    }
    in.at = start + 1;
    Expr inner = expression();
    if (inner != null) {
      in.expect(")");
    }
    return inner;
  }

  /** Takes what follows an opening parenthesis. */
  List<Expr> arguments() {
    List<Expr> arguments = new ArrayList<>();
    do {
      Expr argument = expression();
      if (argument == null) {
        break;
      }
      arguments.add(argument);
    } while (in.takeSpaced(","));
    in.expect(")");
    return arguments;
  }

  private @Nullable Expr number(int start) {
    in.at = in.digitsEnd();
    if (in.at == start) {
      return null;
    }
    if (!in.take(".")) {
      return new Expr.WholeNumber(wholeNumber(in.since(start)), in.since(start));
    }
    in.at = in.digitsEnd();
    return new Expr.Decimal(Float.parseFloat(in.since(start).text()), in.since(start));
  }

  static int wholeNumber(Span digits) {
    try {
      return Integer.parseInt(digits.text());
    } catch (NumberFormatException e) {
      throw new SyntaxError(digits, "this number does not fit in ink's 32 bits");
    }
  }
}
