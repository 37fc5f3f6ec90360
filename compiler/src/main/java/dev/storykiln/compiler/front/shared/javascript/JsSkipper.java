package dev.storykiln.compiler.front.shared.javascript;

import dev.storykiln.compiler.front.shared.javascript.JsLexer.JsToken;
import dev.storykiln.compiler.front.shared.javascript.JsLexer.Kind;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;

/** Passes over code and types, of which it checks only that the brackets match. */
final class JsSkipper {
  private static final Map<String, String> CLOSERS = Map.of("(", ")", "[", "]", "{", "}");
  private static final Set<String> ENDS = Set.of(")", "]", "}", ";");
  private static final Set<String> DECLARERS = Set.of("var", "let", "const", "export");

  /** Words that go on with a statement, even at the start of a line. */
  private static final Set<String> CONTINUATIONS =
      Set.of("as", "catch", "else", "extends", "finally", "from", "implements", "in", "instanceof");

  private final JsLexer tokens;

  JsSkipper(JsLexer tokens) {
    this.tokens = tokens;
  }

  /** The rest of an item in brackets, up to a comma or the closing bracket. */
  void item() {
    while (!atEnd() && !tokens.sees(",")) {
      group();
    }
  }

  /** The rest of a statement. */
  void statement() {
    while (!atStatementEnd()) {
      group();
    }
  }

  /** The rest of a variable's value. A comma may also be that of {@code new Map<A, B>()}. */
  void initializer() {
    while (!atStatementEnd()) {
      if (tokens.take(",") && tokens.sees(Kind.WORD)) {
        JsToken next = tokens.following();
        if (next.is("=") || next.is(":")) {
          return;
        }
      } else if (!atStatementEnd() && !tokens.sees(",")) {
        group();
      }
    }
  }

  void type() {
    int angles = 0;
    while (angles > 0 ? !atEnd() : !atTypeEnd()) {
      angles += (tokens.sees("<") ? 1 : 0) - (tokens.sees(">") ? 1 : 0);
      group();
    }
  }

  private boolean atTypeEnd() {
    return atStatementEnd()
        || tokens.sees(",")
        || tokens.sees("=")
        || (tokens.sees(Kind.SYMBOL) && "+*/%?".contains(tokens.current().text()));
  }

  private boolean atEnd() {
    return tokens.sees(Kind.END) || ENDS.contains(tokens.current().text());
  }

  /** A semicolon may be left out before a word on a new line, or after a block. */
  boolean atStatementEnd() {
    JsToken last = tokens.previous();
    JsToken next = tokens.current();
    if (last.is("}") && next.startsLine() && (next.is("(") || next.is("["))) {
      return true;
    } else if (next.kind() != Kind.WORD || CONTINUATIONS.contains(next.text())) {
      return atEnd();
    } else if (next.startsLine()) {
      return last.endsOperand() || (DECLARERS.contains(next.text()) && !last.is("as"));
    }
    return last.is("}") && !next.is("satisfies");
  }

  /** One token, or a pair of brackets and all between them. */
  void group() {
    Deque<String> open = new ArrayDeque<>();
    do {
      String text = tokens.current().text();
      if (CLOSERS.containsKey(text)) {
        if (open.size() == Limits.NESTING) {
          throw new SyntaxError(tokens.span(tokens.current()), Limits.TOO_DEEP);
        }
        open.push(CLOSERS.get(text));
      } else if (!open.isEmpty() && (tokens.sees(Kind.END) || CLOSERS.containsValue(text))) {
        String closer = open.pop();
        if (!text.equals(closer)) {
          throw new SyntaxError(tokens.unexpected(Diagnostic.quote(closer)));
        }
      }
      tokens.take();
    } while (!open.isEmpty());
  }
}
