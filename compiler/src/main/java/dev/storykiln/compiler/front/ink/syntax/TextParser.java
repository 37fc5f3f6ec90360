package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses running text, with its glue, tags, braces and diverts. */
final class TextParser {
  /** Where text stands, which decides the characters that end it. */
  enum Surround {
    LINE,
    CHOICE,
    STRING
  }

  final ExprParser expressions;
  private final InkCursor in;
  private final BraceParser braces;

  /**
   * Starts at a cursor.
   *
   * @param block parses the lines of one branch between braces
   */
  TextParser(InkCursor in, Supplier<List<Part>> block) {
    this.in = in;
    this.expressions = new ExprParser(in, () -> pieces(Surround.STRING));
    this.braces = new BraceParser(in, expressions, this::pieces, block);
  }

  /** Takes all up to the first character that cannot be part of text here. */
  List<Part> pieces(Surround surround) {
    refuseTilde();
    List<Part> pieces = new ArrayList<>();
    run(surround, pieces);
    while (in.peek() == '#') {
      int start = in.at++;
      if (surround == Surround.STRING) {
        throw new SyntaxError(
            Diagnostic.error(in.since(start), "a string cannot hold a tag")
                .withHelp("write \\# for the character itself"));
      }
      in.skipSpaces();
      List<Part> tagged = new ArrayList<>();
      int arrows = expressions.arrows;
      run(surround, tagged);
      if (expressions.arrows > arrows) {
        throw new SyntaxError(
            Diagnostic.error(in.since(start), "ink allows no divert target in a tag")
                .withHelp("work the value out in a temporary first"));
      }
      pieces.add(new Part.Tag(tagged, in.since(start)));
    }
    if (surround == Surround.LINE && seesDivert()) {
      if (!pieces.isEmpty() && pieces.get(pieces.size() - 1) instanceof Part.Prose last) {
        pieces.set(
            pieces.size() - 1, new Part.Prose(Blanks.trimEnd(last.text()) + " ", last.span()));
      }
      diverts(pieces, false);
    }
    return pieces;
  }

  private void refuseTilde() {
    if (in.takeSpaced("~")) {
      throw new SyntaxError(
          Diagnostic.error(in.since(in.at - 1), "logic after a \"~\" needs a line of its own")
              .withHelp("write \\~ for the character itself"));
    }
  }

  /** Drops the white space at the end, and tells whether any piece is left. */
  static boolean trimEnd(List<Part> pieces) {
    while (!pieces.isEmpty() && pieces.get(pieces.size() - 1) instanceof Part.Prose last) {
      String kept = Blanks.trimEnd(last.text());
      pieces.remove(pieces.size() - 1);
      if (!kept.isEmpty()) {
        pieces.add(new Part.Prose(kept, last.span()));
        break;
      }
    }
    return !pieces.isEmpty();
  }

  private void run(Surround surround, List<Part> pieces) {
    while (true) {
      prose(surround, pieces);
      int start = in.at;
      if (in.take("<>")) {
        pieces.add(new Part.Glue(in.since(start)));
      } else if (in.peek() == '{') {
        pieces.add(braces.parse(surround));
      } else {
        return;
      }
    }
  }

  private void prose(Surround surround, List<Part> pieces) {
    int start = in.at;
    int copied = start;
    StringBuilder text = new StringBuilder();
    while (!endsProse(surround)) {
      char next = in.peek();
      in.at++;
      if (next == '\\' || next == InkCursor.MASK) {
        text.append(in.text, copied, in.at - 1);
        copied = in.at;
        boolean escapes = next == '\\' && !in.atEnd() && in.peek() != InkCursor.MASK;
        in.at += escapes ? 1 : 0;
      }
    }
    text.append(in.text, copied, in.at);
    if (!text.isEmpty()) {
      pieces.add(new Part.Prose(text.toString(), in.since(start)));
    }
  }

  private boolean endsProse(Surround surround) {
    return switch (in.peek()) {
      case '\n', '{', '}', '|', '#' -> true;
      case '[', ']' -> surround == Surround.CHOICE;
      case '"' -> surround == Surround.STRING;
      case '-' -> in.peek(1) == '>';
      case '<' -> in.peek(1) == '>' || in.peek(1) == '-';
      default -> false;
    };
  }

  boolean seesDivert() {
    return in.sees("->") || in.sees("<-");
  }

  /**
   * Takes a thread, or a chain of tunnels that may end in a divert or a return.
   *
   * @param mayBeEmpty whether a lone arrow is allowed, as it is on a choice
   */
  void diverts(List<Part> into, boolean mayBeEmpty) {
    int start = in.at;
    if (in.take("<-")) {
      Part.Divert thread = divert(start, Part.Manner.THREAD);
      if (thread == null) {
        throw in.expected("the name of a knot or stitch to run as a thread");
      }
      into.add(thread);
      return;
    }
    int before = into.size();
    while (in.sees("->")) {
      start = in.at;
      if (in.take("->->")) {
        Part.Divert override = divert(start, Part.Manner.JUMP);
        into.add(new Part.TunnelReturn(override, in.since(start)));
        if (override != null && in.sees("->")) {
          // ink allows more arrows here, which play never reaches.
          diverts(new ArrayList<>(), true);
        }
        return;
      }
      in.at += 2;
      Part.Divert next = divert(start, Part.Manner.JUMP);
      if (next == null) {
        break;
      }
      into.add(
          in.sees("->")
              ? new Part.Divert(Part.Manner.TUNNEL, next.target(), next.arguments(), next.span())
              : next);
    }
    if (into.size() == before && !mayBeEmpty) {
      throw in.expected("the name of a knot, stitch or label after the arrow");
    }
  }

  private Part.@Nullable Divert divert(int start, Part.Manner manner) {
    in.skipSpaces();
    Expr.Mention target = in.path();
    if (target == null) {
      return null;
    }
    // ink lets a full stop follow the name.
    in.takeSpaced(".");
    List<Expr> arguments = in.takeSpaced("(") ? expressions.arguments() : List.of();
    Part.Divert divert = new Part.Divert(manner, target, arguments, in.since(start));
    in.skipSpaces();
    return divert;
  }
}
