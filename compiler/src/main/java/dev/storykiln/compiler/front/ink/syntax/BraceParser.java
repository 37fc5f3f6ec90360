package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses what stands in braces. As in ink, it is alternatives if it is marked so, a conditional if
 * it starts with an expression and a colon, a sequence if it has a bar, and otherwise a value.
 */
final class BraceParser {
  private static final List<String> WORDS = List.of("stopping", "cycle", "once", "shuffle");

  /** The sign for each of the words. */
  private static final String SIGNS = "$&!~";

  /** A dash and its lines, with the test after the dash if it has one. */
  private record Dashed(@Nullable Expr test, boolean saysElse, List<Part> body, Span span) {}

  private final InkCursor in;
  private final ExprParser expressions;
  private final Function<TextParser.Surround, List<Part>> text;
  private final Supplier<List<Part>> block;

  BraceParser(
      InkCursor in,
      ExprParser expressions,
      Function<TextParser.Surround, List<Part>> text,
      Supplier<List<Part>> block) {
    this.in = in;
    this.expressions = expressions;
    this.text = text;
    this.block = block;
  }

  Part parse(TextParser.Surround surround) {
    int start = in.at++;
    Span opening = in.since(start);
    in.descend();
    in.skipSpaces();
    Part inner = inner(surround, start);
    in.nesting--;
    in.skipSpaces();
    if (!in.take("}")) {
      throw new SyntaxError(
          in.expected("\"}\"").diagnostic().withNote(opening, "the brace opens here"));
    }
    return inner;
  }

  private Part inner(TextParser.Surround surround, int start) {
    Set<String> marks = marks();
    if (!marks.isEmpty()) {
      Part.Repeat repeat = repeat(marks, in.since(start));
      List<List<Part>> elements = opensBlock(surround) ? dashedElements() : barred(surround);
      return new Part.Alternatives(repeat, marks.contains("shuffle"), elements, in.since(start));
    }
    if (opensBlock(surround)) {
      return chain(null, dashedClauses(), start);
    }
    int inside = in.at;
    Expr value = expressionOrText();
    if (value != null && in.takeSpaced(":")) {
      return opensBlock(surround) ? blockOn(value, start) : inline(value, surround, start);
    }
    in.skipSpaces();
    int valueEnd = in.at;
    if (value != null && in.peek() == '}' && !hasBar(inside)) {
      return new Part.Interpolation(value, in.since(start));
    }
    in.at = inside;
    List<List<Part>> elements = barred(surround);
    if (elements.size() > 1 && (in.peek() == '}' || !closesAt(valueEnd))) {
      return new Part.Alternatives(Part.Repeat.STOPPING, false, elements, in.since(start));
    }
    in.at = valueEnd;
    if (value == null) {
      throw in.expected("a value, a condition or alternatives");
    }
    return new Part.Interpolation(value, in.since(start));
  }

  private boolean closesAt(int offset) {
    return in.text.startsWith("}", offset);
  }

  private boolean hasBar(int from) {
    return in.text.substring(from, in.at).indexOf('|') >= 0;
  }

  /** ink refuses text that reads as half an expression, such as {@code What?}. */
  private @Nullable Expr expressionOrText() {
    int start = in.at;
    int nesting = in.nesting;
    try {
      return expressions.expression();
    } catch (SyntaxError e) {
      // ink takes fewer scripts for names, so to it this may be plain text.
      if (in.nesting <= Limits.NESTING && !startsInAscii(start)) {
        in.at = start;
        in.nesting = nesting;
        return null;
      }
      if (!e.diagnostic().help().isEmpty() || in.nesting > Limits.NESTING) {
        throw e;
      }
      throw new SyntaxError(
          e.diagnostic().withHelp("ink reads this as logic; if it is text, start it with a \\"));
    }
  }

  private boolean startsInAscii(int start) {
    return in.text
        .substring(start, Template.nameEnd(in.text, start))
        .chars()
        .allMatch(c -> c < 128);
  }

  private boolean opensBlock(TextParser.Surround surround) {
    return surround != TextParser.Surround.STRING && in.takeSpaced("\n");
  }

  private Set<String> marks() {
    Set<String> marks = new LinkedHashSet<>();
    int start = in.at;
    while (SIGNS.indexOf(in.peek()) >= 0) {
      marks.add(WORDS.get(SIGNS.indexOf(in.peek())));
      in.at++;
    }
    if (!marks.isEmpty()) {
      return marks;
    }
    Expr.Mention word = in.name();
    while (word != null && WORDS.contains(word.path())) {
      marks.add(word.path());
      if (in.takeSpaced(":")) {
        return marks;
      }
      in.skipSpaces();
      word = in.name();
    }
    in.at = start;
    return Set.of();
  }

  private static Part.Repeat repeat(Set<String> marks, Span span) {
    boolean shuffled = marks.contains("shuffle");
    if (marks.size() > (shuffled && !marks.contains("cycle") ? 2 : 1)) {
      throw new SyntaxError(
          Diagnostic.error(span, "alternatives cannot be " + String.join(" and ", marks))
              .withHelp("the pairs that ink has are \"shuffle once\" and \"shuffle stopping\""));
    }
    if (marks.contains("once")) {
      return Part.Repeat.ONCE;
    }
    return marks.contains("stopping") ? Part.Repeat.STOPPING : Part.Repeat.CYCLE;
  }

  private List<List<Part>> barred(TextParser.Surround surround) {
    List<List<Part>> elements = new ArrayList<>();
    do {
      elements.add(text.apply(surround));
    } while (in.take("|"));
    return elements;
  }

  private List<List<Part>> dashedElements() {
    List<List<Part>> elements = new ArrayList<>();
    in.skipBlankLines();
    for (int dash = in.at; in.takeDash(); dash = in.at) {
      Span span = in.since(dash);
      List<Part> lines = block.get();
      elements.add(lines.isEmpty() ? lines : onNewLine(lines, span));
    }
    if (elements.isEmpty()) {
      throw in.expected("a dash before each of the alternatives");
    }
    return elements;
  }

  private static List<Part> onNewLine(List<Part> lines, Span span) {
    lines.add(0, new Part.LineBreak(span));
    return lines;
  }

  private Part inline(Expr test, TextParser.Surround surround, int start) {
    int first = in.at;
    List<List<Part>> sides = barred(surround);
    if (sides.size() == 3 && !sides.get(1).isEmpty() && sides.get(2).isEmpty()) {
      // ink lets a bar follow the second side.
      sides.remove(2);
    }
    if (sides.size() > 2) {
      throw new SyntaxError(
          in.since(start), "a condition has one or two sides, split by one \"|\"");
    }
    if (sides.get(0).isEmpty()) {
      in.at = first;
      throw in.expected("the text to show if the condition holds, or a space for none");
    }
    return new Part.Conditional(
        null,
        List.of(new Part.Clause(test, sides.get(0))),
        sides.size() == 2 ? sides.get(1) : List.of(),
        in.since(start));
  }

  /** The value is the subject of a switch if a dash has a test, and otherwise the only test. */
  private Part blockOn(Expr value, int start) {
    in.skipBlankLines();
    boolean undashed = in.peek() != '}' && (in.peek() != '-' || in.sees("->"));
    List<Dashed> clauses = new ArrayList<>();
    if (undashed) {
      clauses.add(new Dashed(null, false, onNewLine(block.get(), value.span()), value.span()));
    }
    clauses.addAll(dashedClauses());
    for (Dashed clause : clauses.subList(undashed ? 1 : 0, clauses.size())) {
      if (undashed && !clause.saysElse()) {
        throw closing(
            Diagnostic.error(clause.span(), "only \"- else:\" can follow the first branch here")
                .withHelp("for several conditions, put each after a dash, and none after the {"));
      } else if (clause.test() != null) {
        return chain(value, clauses, start);
      }
    }
    if (clauses.isEmpty() || clauses.get(0).saysElse()) {
      clauses.add(0, new Dashed(value, false, new ArrayList<>(), value.span()));
      if (clauses.size() == 1) {
        throw closing(Diagnostic.error(value.span(), "nothing follows this condition"));
      }
    } else {
      clauses.set(0, new Dashed(value, false, clauses.get(0).body(), value.span()));
    }
    return chain(null, clauses, start);
  }

  private List<Dashed> dashedClauses() {
    List<Dashed> clauses = new ArrayList<>();
    Span empty = null;
    in.skipBlankLines();
    for (int dash = in.at; in.takeDash(); dash = in.at) {
      in.skipSpaces();
      int inside = in.at;
      boolean saysElse = in.takeWord("else") && in.takeSpaced(":");
      Expr test = null;
      if (!saysElse) {
        in.at = inside;
        test = expressionOrText();
        if (test == null || !in.takeSpaced(":")) {
          test = null;
          in.at = inside;
        }
      }
      Span span = in.since(dash);
      in.skipBlankLines();
      int linesStart = in.at;
      clauses.add(new Dashed(test, saysElse, onNewLine(block.get(), span), span));
      if (test == null && in.at == linesStart) {
        empty = span;
      }
    }
    if (empty != null) {
      throw closing(Diagnostic.error(empty, "this branch has no lines"));
    }
    return clauses;
  }

  private Part chain(@Nullable Expr subject, List<Dashed> dashed, int start) {
    List<Part.Clause> clauses = new ArrayList<>();
    List<Part> otherwise = List.of();
    for (int i = 0; i < dashed.size(); i++) {
      Dashed each = dashed.get(i);
      if (each.test() != null) {
        clauses.add(new Part.Clause(each.test(), each.body()));
      } else if (i == dashed.size() - 1) {
        otherwise = each.body();
      } else {
        throw closing(
            Diagnostic.error(each.span(), "only the last branch can go without a condition")
                .withHelp("a condition ends in a colon"));
      }
    }
    if (clauses.isEmpty()) {
      throw closing(Diagnostic.error(in.since(start), "this block has no condition"));
    }
    return new Part.Conditional(subject, clauses, otherwise, in.since(start));
  }

  /** For a fault that shows once the block is read, so that its brace is not a second one. */
  private SyntaxError closing(Diagnostic fault) {
    in.take("}");
    return new SyntaxError(fault);
  }
}
