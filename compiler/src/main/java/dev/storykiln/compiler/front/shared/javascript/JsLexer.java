package dev.storykiln.compiler.front.shared.javascript;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.front.shared.syntax.Unfinished;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a file into ECMAScript's tokens, one at a time. */
final class JsLexer {
  /** A template with {@code ${…}} in it is one token, as is a regular expression. */
  enum Kind {
    WORD,
    NUMBER,
    STRING,
    SUBSTITUTING_TEMPLATE,
    REGEX,
    SYMBOL,
    END
  }

  /** The text is kept only for a word or a symbol. */
  record JsToken(Kind kind, String text, int start, int end, boolean startsLine) {
    boolean is(String wanted) {
      return text.equals(wanted);
    }

    /** Whether an expression can end with it, so that a slash after it divides. */
    boolean endsOperand() {
      return kind == Kind.SYMBOL ? OPERAND_ENDS.contains(text) : !PREFIXES.contains(text);
    }
  }

  private static final Set<String> OPERAND_ENDS = Set.of(")", "]", "}", "++", "--");
  private static final Set<String> PREFIXES =
      Set.of(
          "as",
          "await",
          "case",
          "delete",
          "do",
          "else",
          "extends",
          "in",
          "instanceof",
          "keyof",
          "new",
          "of",
          "return",
          "satisfies",
          "throw",
          "typeof",
          "yield");
  private static final List<String> LONG_SYMBOLS = List.of("...", "===", "==", "=>", "++", "--");
  private static final String SYMBOLS = "{}()[];,<>+-*/%&|^!~?:=.#@\\";
  private static final Pattern NUMBER =
      Pattern.compile("0[xX]\\w*+|[\\d_]*+\\.?[\\d_]*+(?:[eE][-+]?)?\\w*+");

  final SourceFile file;
  private final String text;
  private final int depth;
  private JsToken previous;
  private JsToken current;

  /** Slashes before this offset are known to start no regular expression. */
  private int noRegexBefore;

  JsLexer(SourceFile file) {
    this(file, file.text().startsWith("#!") ? file.lineEnd(1) : 0, 0);
  }

  private JsLexer(SourceFile file, int start, int depth) {
    this.file = file;
    this.text = file.text();
    this.depth = depth;
    previous = new JsToken(Kind.SYMBOL, ";", start, start, true);
    current = after(previous);
  }

  JsToken current() {
    return current;
  }

  JsToken previous() {
    return previous;
  }

  JsToken following() {
    return after(current);
  }

  JsToken take() {
    previous = current;
    current = after(current);
    return previous;
  }

  boolean take(String wanted) {
    boolean seen = sees(wanted);
    if (seen) {
      take();
    }
    return seen;
  }

  boolean sees(String wanted) {
    return current.is(wanted);
  }

  boolean sees(Kind kind) {
    return current.kind() == kind;
  }

  Span span(JsToken token) {
    return file.span(token.start(), token.end());
  }

  /** From an offset to the end of the last token taken. */
  Span spanFrom(int start) {
    return file.span(start, Math.max(start, previous.end()));
  }

  Diagnostic unexpected(String expected) {
    if (sees(Kind.END)) {
      return Unfinished.file(file, "quote, bracket or brace");
    }
    if (!sees(Kind.WORD)) {
      return Diagnostic.unexpected(file, current.start(), expected);
    }
    String found = Diagnostic.quote(current.text());
    Diagnostic fault =
        Diagnostic.error(span(current), "expected " + expected + ", but found " + found);
    if (previous.kind() != Kind.STRING || previous.end() < current.start()) {
      return fault;
    }
    // A word that touches a string shows that the wrong quote closed it.
    return Unfinished.curlyQuote(span(previous))
        .orElse(
            fault.withHelp(
                "write \\" + text.charAt(previous.start()) + " for a quote inside text"));
  }

  private JsToken after(JsToken last) {
    int start = afterGap(last.end());
    boolean startsLine = file.lineAt(start) > file.lineAt(last.end());
    if (start == text.length()) {
      return new JsToken(Kind.END, "", start, start, true);
    }
    int first = text.codePointAt(start);
    if (first == '"' || first == '\'' || (first == '`' && !text.startsWith("```", start))) {
      return quoted(start, startsLine);
    } else if (isDigit(start) || (first == '.' && isDigit(start + 1))) {
      Matcher number = NUMBER.matcher(text).region(start, text.length());
      return new JsToken(
          Kind.NUMBER, "", start, number.lookingAt() ? number.end() : start + 1, startsLine);
    } else if (Character.isJavaIdentifierStart(first)) {
      int end = wordEnd(start);
      return new JsToken(Kind.WORD, text.substring(start, end), start, end, startsLine);
    }
    int regexEnd = first == '/' && !last.endsOperand() ? regexEnd(start) : -1;
    if (regexEnd >= 0) {
      return new JsToken(Kind.REGEX, "", start, regexEnd, startsLine);
    }
    String symbol = symbol(start);
    return new JsToken(Kind.SYMBOL, symbol, start, start + symbol.length(), startsLine);
  }

  private int afterGap(int offset) {
    int at = offset;
    while (at < text.length()) {
      if (Snippet.isSpace(text.charAt(at)) || text.charAt(at) == '\uFEFF') {
        at++;
      } else if (text.startsWith("//", at)) {
        at = file.lineEnd(file.lineAt(at));
      } else if (text.startsWith("/*", at)) {
        int close = text.indexOf("*/", at + 2);
        if (close < 0) {
          throw new SyntaxError(Unfinished.file(file, "*/"));
        }
        at = close + 2;
      } else {
        break;
      }
    }
    return at;
  }

  private boolean isDigit(int offset) {
    return offset < text.length() && text.charAt(offset) >= '0' && text.charAt(offset) <= '9';
  }

  private int wordEnd(int start) {
    int end = start;
    while (end < text.length() && isWordPart(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }

  private static boolean isWordPart(int character) {
    return Character.isIdentifierIgnorable(character)
        ? character == '\u200C' || character == '\u200D'
        : Character.isJavaIdentifierPart(character);
  }

  private String symbol(int start) {
    if (SYMBOLS.indexOf(text.charAt(start)) < 0) {
      throw new SyntaxError(Diagnostic.unexpected(file, start, "a value"));
    }
    for (String symbol : LONG_SYMBOLS) {
      if (text.startsWith(symbol, start)) {
        return symbol;
      }
    }
    return text.substring(start, start + 1);
  }

  /** Negative if its line does not close it. */
  private int regexEnd(int start) {
    int lineEnd = file.lineEnd(file.lineAt(start));
    boolean inClass = false;
    for (int at = start + 1; at < lineEnd && start >= noRegexBefore; at++) {
      char character = text.charAt(at);
      if (character == '/' && !inClass) {
        return wordEnd(at + 1);
      }
      inClass = character == '[' || (inClass && character != ']');
      at += character == '\\' ? 1 : 0;
    }
    noRegexBefore = lineEnd;
    return -1;
  }

  private JsToken quoted(int start, boolean startsLine) {
    char quote = text.charAt(start);
    Kind kind = Kind.STRING;
    int at = start + 1;
    while (at < text.length() && (quote == '`' || text.charAt(at) != '\n')) {
      if (text.charAt(at) == quote) {
        return new JsToken(kind, "", start, at + 1, startsLine);
      } else if (quote == '`' && text.startsWith("${", at)) {
        kind = Kind.SUBSTITUTING_TEMPLATE;
        at = substitutionEnd(at);
      } else {
        at += text.charAt(at) == '\\' ? 2 : 1;
      }
    }
    throw new SyntaxError(
        quote == '`'
            ? Diagnostic.error(file.span(start, start + 1), "this text has no closing backtick")
            : Unfinished.text(file.span(start, at)));
  }

  private int substitutionEnd(int start) {
    if (depth == Limits.NESTING) {
      throw new SyntaxError(file.span(start, start + 2), Limits.TOO_DEEP);
    }
    JsLexer inner = new JsLexer(file, start + 2, depth + 1);
    int open = 0;
    while (!inner.sees(Kind.END) && (open > 0 || !inner.sees("}"))) {
      open += (inner.sees("{") ? 1 : 0) - (inner.sees("}") ? 1 : 0);
      inner.take();
    }
    return inner.current.end();
  }
}
