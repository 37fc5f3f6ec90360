package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses the lines inside a knot or a pair of braces. A fault costs only its own line. */
final class LineParser {
  private final InkCursor in;
  private final Manuscript manuscript;
  private final Diagnostics diagnostics;
  private final TextParser text;
  private final ExprParser expressions;
  private final DeclarationParser declarations;

  /** Braces that faulty lines left open. What closes them is not a further fault. */
  private int unclosed;

  private boolean faulty;

  LineParser(InkCursor in, Manuscript manuscript, Diagnostics diagnostics) {
    this.in = in;
    this.manuscript = manuscript;
    this.diagnostics = diagnostics;
    this.text = new TextParser(in, () -> block(null, true));
    this.expressions = text.expressions;
    this.declarations = new DeclarationParser(in, expressions, manuscript);
  }

  DeclarationParser declarations() {
    return declarations;
  }

  /**
   * Takes lines up to the next knot or stitch, and weaves them.
   *
   * @param includer gives the top of an included file; null where none may be included
   * @param inBraces whether a dash or a closing brace ends them
   */
  List<Part> block(@Nullable Function<Snippet, List<Part>> includer, boolean inBraces) {
    Weaver weaver = new Weaver();
    int nesting = in.nesting;
    int unclosedBefore = unclosed;
    for (in.skipBlankLines(); !declarations.seesHeading(); in.skipBlankLines()) {
      boolean closes = in.peek() == '}' || (in.peek() == '-' && !in.sees("->"));
      if (in.atEnd() || (closes && inBraces && unclosed == unclosedBefore)) {
        break;
      }
      int start = in.at;
      if (closes && unclosed > unclosedBefore) {
        skipFaulty(start);
        continue;
      }
      if (!inBraces && !faulty && (in.peek() == '}' || in.peek() == '|')) {
        stopReading();
        break;
      }
      try {
        in.nesting = nesting + weaver.depth();
        line(includer, inBraces).forEach(weaver::add);
      } catch (SyntaxError e) {
        diagnostics.add(e.diagnostic());
        weaver.add(new Part.Gap(skipFaulty(start)));
      }
    }
    in.nesting = nesting;
    unclosed = unclosedBefore;
    return weaver.parts();
  }

  /** ink does so without a word, and stories are published with such a line at their end. */
  private void stopReading() {
    int start = in.at++;
    diagnostics.add(
        Diagnostic.warning(in.since(start), "ink ignores the rest of this file, from here on")
            .withHelp("delete this character, or write a \\ before it if it is text"));
    in.at = in.text.length();
  }

  /** Goes to the end of the line, or stays before a heading that an open block ran into. */
  Span skipFaulty(int start) {
    faulty = true;
    if (in.at == start || !declarations.seesHeading()) {
      in.skipLine();
    }
    String skipped = in.text.substring(start, in.at);
    Collections.addAll(manuscript.excused(), skipped.split("[^\\p{L}\\p{M}\\p{N}_]+"));
    int open = skipped.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
    boolean spansLines = skipped.indexOf('\n') >= 0 || skipped.matches("[^:]*:[ \t\uFFFF]*");
    unclosed = Math.max(0, unclosed + (spansLines || skipped.startsWith("}") ? open : 0));
    return in.since(start);
  }

  private List<Part> line(@Nullable Function<Snippet, List<Part>> includer, boolean inBraces) {
    int start = in.at;
    if (in.peek() == '-' && !in.sees("->")) {
      return List.of(gather());
    }
    List<Part> parts = new ArrayList<>();
    if (text.seesDivert()) {
      text.diverts(parts, false);
    } else if (in.peek() == '*' || in.peek() == '+') {
      parts.add(choice());
    } else if (in.take("~")) {
      logic(start, parts);
    } else if (in.takeWord("TODO")) {
      in.takeSpaced(":");
      String reminder = in.restOfLine().text();
      diagnostics.warning(in.since(start), "TODO: " + reminder);
      parts.add(new Part.Gap(in.since(start)));
    } else if (in.takeWord("INCLUDE")) {
      parts.addAll(include(includer));
    } else if (!declarations.declaration()) {
      parts.add(textLine(inBraces));
    }
    expectLineEnd();
    return parts;
  }

  private void expectLineEnd() {
    in.skipSpaces();
    if ("|[]}".indexOf(in.peek()) >= 0) {
      String help =
          "write \\"
              + in.peek()
              + " for the character itself"
              + (in.peek() == '}' ? "; the brace that ends a block starts a line" : "");
      throw new SyntaxError(in.expected("the end of the line").diagnostic().withHelp(help));
    }
    in.expectLineEnd();
  }

  private List<Part> include(@Nullable Function<Snippet, List<Part>> includer) {
    Snippet path = in.restOfLine();
    if (path.text().isEmpty()) {
      throw in.expected("the name of a file");
    }
    if (includer != null) {
      return includer.apply(path);
    }
    diagnostics.add(
        Diagnostic.warning(path.span(), "this file is not included, since ink ignores INCLUDE here")
            .withHelp("move the line to the top of its file"));
    return List.of();
  }

  private Part textLine(boolean inBraces) {
    int start = in.at;
    if (in.sees("return")) {
      diagnostics.add(
          Diagnostic.warning(firstWord(), "this line is text, and does not return")
              .withHelp("a line of logic starts with ~"));
    } else if (inBraces && in.sees("else:")) {
      diagnostics.add(
          Diagnostic.warning(firstWord(), "this \"else:\" is shown as text")
              .withHelp("did you mean \"- else:\"?"));
    }
    List<Part> pieces = text.pieces(TextParser.Surround.LINE);
    if (!TextParser.trimEnd(pieces) || !(pieces.get(0) instanceof Part.Tag)) {
      pieces.add(new Part.LineBreak(in.since(start)));
    }
    return new Part.TextLine(pieces, in.since(start));
  }

  private Span firstWord() {
    return in.since(in.at).file().span(in.at, Template.nameEnd(in.text, in.at));
  }

  private Part gather() {
    int start = in.at;
    int depth = 0;
    while (in.takeDash()) {
      depth++;
      in.skipSpaces();
    }
    return new Part.Gather(checked(depth, start), label(), in.since(start));
  }

  private int checked(int depth, int start) {
    if (depth > Limits.NESTING || in.nesting > Limits.NESTING) {
      throw new SyntaxError(in.since(start), Limits.TOO_DEEP);
    }
    return depth;
  }

  private Expr.@Nullable Mention label() {
    int start = in.at;
    if (!in.take("(")) {
      return null;
    }
    in.skipSpaces();
    Expr.Mention name = in.name();
    if (name == null) {
      in.at = start;
    } else if (!in.takeSpaced(")")) {
      in.skipSpaces();
      throw new SyntaxError(
          in.expected("\")\" to end the label")
              .diagnostic()
              .withHelp("a label is one word; write \\( to start text with a parenthesis"));
    }
    return name;
  }

  private Part choice() {
    int start = in.at;
    String bullet = String.valueOf(in.peek());
    int depth = 0;
    while (in.takeSpaced(bullet)) {
      depth++;
    }
    checked(depth, start);
    in.skipSpaces();
    Expr.Mention label = label();
    if (label != null) {
      in.takeSpaced("\n");
    }
    List<Expr> conditions = conditions();
    in.skipSpaces();
    int wordingStart = in.at;
    List<Part> lead = text.pieces(TextParser.Surround.CHOICE);
    List<Part> bracketed = List.of();
    List<Part> body = new ArrayList<>();
    boolean hasBrackets = in.take("[");
    if (hasBrackets) {
      bracketed = text.pieces(TextParser.Surround.CHOICE);
      in.expect("]");
    }
    Part.ChoiceText wording = new Part.ChoiceText(lead, bracketed, in.since(wordingStart));
    body.addAll(text.pieces(TextParser.Surround.CHOICE));
    boolean blank = lead.isEmpty() && bracketed.isEmpty();
    boolean fallback = blank && body.isEmpty();
    boolean warned = blank && !(fallback && text.seesDivert());
    if (text.seesDivert()) {
      text.diverts(body, true);
    } else if (fallback) {
      warnOfFallback(in.since(start), "this choice is empty, so it is taken as a fallback");
    }
    if (blank && !fallback) {
      warnOfFallback(in.since(start), "this choice is shown with no text");
    }
    Span span = in.since(start);
    body.add(new Part.LineBreak(span));
    if (warned) {
      skipStrayRest();
    }
    return new Part.Bullet(
        depth, bullet.equals("+"), label, conditions, fallback ? null : wording, body, span);
  }

  /** ink reports one fault on a line, so after a warning it lets this one through. */
  private void skipStrayRest() {
    if ("|[]}".indexOf(in.peek()) >= 0) {
      diagnostics.warning(in.restOfLine().span(), "ink ignores the rest of this line");
    }
  }

  private void warnOfFallback(Span span, String message) {
    diagnostics.add(Diagnostic.warning(span, message).withHelp("a fallback is written \"* ->\""));
  }

  /** Each of them may end its line, and the choice then goes on in the next. */
  private List<Expr> conditions() {
    List<Expr> conditions = new ArrayList<>();
    while (in.takeSpaced("{")) {
      Expr condition = expressions.expression();
      in.skipSpaces();
      if (condition == null || !in.take("}")) {
        throw new SyntaxError(
            in.expected(condition == null ? "a condition" : "\"}\"")
                .diagnostic()
                .withHelp(
                    "a brace that starts a choice is a condition, unless \"\\ \" is before it"));
      }
      conditions.add(condition);
      in.takeSpaced("\n");
    }
    return conditions;
  }

  private void logic(int start, List<Part> parts) {
    in.skipSpaces();
    int calls = expressions.calls;
    if (in.takeWord("return")) {
      parts.add(new Part.FunctionReturn(expressions.expression(), in.since(start)));
      return;
    }
    Part assignment = assignment(start);
    if (assignment != null) {
      parts.add(assignment);
    } else if (expressions.expect("an assignment, a call or a return")
        instanceof Expr.Invocation call) {
      parts.add(new Part.CallLine(call, in.since(start)));
    } else {
      Span line = in.since(start);
      in.skipSpaces();
      if (Diagnostic.isFullWidth(in.peek())) {
        throw in.expected("an operator");
      }
      throw new SyntaxError(
          Diagnostic.error(line, "this line of logic does nothing")
              .withHelp("~ is followed by an assignment, a call or a return"));
    }
    if (expressions.calls > calls) {
      parts.add(new Part.LineBreak(in.since(start)));
    }
  }

  private @Nullable Part assignment(int start) {
    if (in.takeWord("temp")) {
      Expr.Mention name = in.expectName("the name of the variable");
      in.expect("=");
      return new Part.Assignment(name, expressions.expect("a value"), true, in.since(start));
    }
    int before = in.at;
    Expr.Mention name = in.name();
    in.skipSpaces();
    InfixOperator operator = in.peek() == '+' ? InfixOperator.ADD : InfixOperator.SUBTRACT;
    if (name != null && !in.sees("==") && in.take("=")) {
      return new Part.Assignment(name, expressions.expect("a value"), false, in.since(start));
    }
    Expr amount;
    if (name != null && (in.take("+=") || in.take("-="))) {
      amount = expressions.expect("a value");
    } else if (name != null && (in.take("++") || in.take("--"))) {
      amount = new Expr.WholeNumber(1, in.since(in.at - 2));
    } else {
      in.at = before;
      return null;
    }
    Expr sum = new Expr.Infix(name, List.of(new Expr.Suffix(operator, amount)), in.since(before));
    return new Part.Assignment(name, sum, false, in.since(start));
  }
}
