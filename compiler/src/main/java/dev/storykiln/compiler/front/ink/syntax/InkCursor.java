package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import org.jspecify.annotations.Nullable;

/** A position in a file whose comments are masked, so that offsets are still the source's own. */
final class InkCursor {
  /** Stands for each character of a comment. It is a Unicode noncharacter, so no text needs it. */
  static final char MASK = '\uFFFF';

  final String text;
  private final SourceFile file;
  int at;

  /** How many braces, parentheses and levels of weave are open. */
  int nesting;

  InkCursor(SourceFile file) {
    this.file = file;
    this.text = masked(file.text());
  }

  private static String masked(String source) {
    char[] text = source.toCharArray();
    int slash = source.indexOf('/');
    while (slash >= 0) {
      int end = commentEnd(source, slash);
      for (int i = slash; i < end; i++) {
        text[i] = text[i] == '\n' ? '\n' : MASK;
      }
      slash = source.indexOf('/', Math.max(end, slash + 1));
    }
    return new String(text);
  }

  private static int commentEnd(String source, int slash) {
    if (source.startsWith("//", slash)) {
      int end = source.indexOf('\n', slash);
      return end < 0 ? source.length() : end;
    }
    if (source.startsWith("/*", slash)) {
      int end = source.indexOf("*/", slash + 2);
      return end < 0 ? source.length() : end + 2;
    }
    return slash;
  }

  boolean atEnd() {
    return at >= text.length();
  }

  /** The end of the file reads as the end of a line. */
  char peek() {
    return peek(0);
  }

  char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\n';
  }

  boolean sees(String symbol) {
    return text.startsWith(symbol, at);
  }

  boolean take(String symbol) {
    boolean found = sees(symbol);
    at += found ? symbol.length() : 0;
    return found;
  }

  /** Takes a symbol that may follow spaces, and otherwise stays before them. */
  boolean takeSpaced(String symbol) {
    int start = at;
    skipSpaces();
    if (take(symbol)) {
      return true;
    }
    at = start;
    return false;
  }

  boolean seesSpaced(String symbol) {
    int start = at;
    boolean found = takeSpaced(symbol);
    at = start;
    return found;
  }

  /** Takes a word unless it is the start of a longer name. */
  boolean takeWord(String word) {
    boolean found = sees(word) && Template.nameEnd(text, at) == at + word.length();
    at += found ? word.length() : 0;
    return found;
  }

  /** Takes one dash that is not the start of an arrow. */
  boolean takeDash() {
    return !sees("->") && take("-");
  }

  boolean seesSpace() {
    return Blanks.isBlank(peek()) || peek() == MASK;
  }

  void skipSpaces() {
    while (seesSpace()) {
      at++;
    }
  }

  void skipBlankLines() {
    while (!atEnd() && (seesSpace() || peek() == '\n')) {
      at++;
    }
  }

  void skipLine() {
    while (peek() != '\n') {
      at++;
    }
  }

  /** The rest of the line, without comments or the spaces round it. */
  Snippet restOfLine() {
    skipSpaces();
    int start = at;
    skipLine();
    int end = at;
    while (end > start && (Blanks.isBlank(text.charAt(end - 1)) || text.charAt(end - 1) == MASK)) {
      end--;
    }
    return new Snippet(
        text.substring(start, end).replace(String.valueOf(MASK), ""), file.span(start, end));
  }

  /** Takes a name, which may start with a digit but is not all digits. */
  Expr.@Nullable Mention name() {
    int start = at;
    int end = Template.nameEnd(text, start);
    if (digitsEnd() >= end) {
      return null;
    }
    at = end;
    return new Expr.Mention(Spelling.composed(text.substring(start, end)), since(start));
  }

  Expr.Mention expectName(String what) {
    skipSpaces();
    Expr.Mention name = name();
    if (name == null) {
      throw expected(what);
    }
    return name;
  }

  /** Takes names with dots between them. */
  Expr.@Nullable Mention path() {
    Expr.Mention first = name();
    if (first == null) {
      return null;
    }
    StringBuilder path = new StringBuilder(first.path());
    int end = at;
    while (takeSpaced(".")) {
      skipSpaces();
      Expr.Mention next = name();
      if (next == null) {
        break;
      }
      path.append('.').append(next.path());
      end = at;
    }
    at = end;
    return new Expr.Mention(path.toString(), since(first.span().start()));
  }

  int digitsEnd() {
    int end = at;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  void expect(String symbol) {
    skipSpaces();
    if (!take(symbol)) {
      throw expected(Diagnostic.quote(symbol));
    }
  }

  void expectLineEnd() {
    skipSpaces();
    if (peek() != '\n') {
      throw expected("the end of the line");
    }
  }

  SyntaxError expected(String what) {
    return new SyntaxError(Diagnostic.unexpected(file, at, what));
  }

  void descend() {
    if (++nesting > Limits.NESTING) {
      throw new SyntaxError(file.span(at, at + 1), Limits.TOO_DEEP);
    }
  }

  Span since(int start) {
    return file.span(start, at);
  }
}
