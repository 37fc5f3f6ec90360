package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.front.shared.syntax.TextCursor;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A position in a script, and the tokens that can be taken there. It rests on no blank. */
final class Cursor extends TextCursor {
  private final SourceFile file;

  Cursor(SourceFile file) {
    super(file.text());
    this.file = file;
    moveTo(0);
  }

  /** Passes spaces and a comment, but not the line's end. */
  @Override
  protected int afterGap(int offset) {
    int end = offset;
    while (end < text.length() && isBlank(text.charAt(end))) {
      end++;
    }
    return text.startsWith("//", end) ? file.lineEnd(file.lineAt(end)) : end;
  }

  static boolean isBlank(char character) {
    return character != '\n' && Snippet.isSpace(character);
  }

  void skipLineEnds() {
    int end = lastEnd;
    while (sees("\n")) {
      moveTo(at + 1);
    }
    lastEnd = end;
  }

  SourceFile file() {
    return file;
  }

  /** From a position to the end of the last token taken. */
  Span spanFrom(int start) {
    return file.span(start, Math.max(start, lastEnd));
  }

  boolean atStatementEnd() {
    return atEnd() || sees("\n") || sees("}");
  }

  /** The word here in lower case; empty if there is none, or if it is a label's name. */
  String keyword() {
    return seesLabel() ? "" : text.substring(at, nameEnd()).toLowerCase(Locale.ROOT);
  }

  boolean takeKeyword(String keyword) {
    boolean seen = keyword().equals(keyword);
    if (seen) {
      moveTo(nameEnd());
    }
    return seen;
  }

  boolean seesName() {
    return nameEnd() > at;
  }

  boolean seesLabel() {
    int end = nameEnd();
    while (end > at && end < text.length() && isBlank(text.charAt(end))) {
      end++;
    }
    return end > at && text.startsWith(":", end);
  }

  boolean seesCall() {
    return seesName()
        && text.startsWith("(", nameEnd())
        && !CommandParser.KEYWORDS.contains(keyword());
  }

  Snippet name(String expected) {
    return takeUpTo(nameEnd(), expected);
  }

  /** Takes all up to a space, a brace, a quote or a comment. In a URL, no comment starts. */
  Snippet word(String expected) {
    int end = at;
    boolean isUrl = false;
    while (end < text.length() && !endsWord(end) && (isUrl || !text.startsWith("//", end))) {
      isUrl |= text.startsWith("://", end);
      end = Math.max(end + 1, Template.bracedNameEnd(text, end));
    }
    return takeUpTo(end, expected);
  }

  /** Whether what stands here matches. */
  boolean sees(Pattern pattern) {
    return pattern.matcher(text).region(at, text.length()).lookingAt();
  }

  private boolean endsWord(int offset) {
    char character = text.charAt(offset);
    return Snippet.isSpace(character)
        || Character.isISOControl(character)
        || "{}\"".indexOf(character) >= 0
        || Diagnostic.isCurlyQuote(character);
  }

  private Snippet takeUpTo(int end, String expected) {
    if (end == at) {
      throw unexpected(expected);
    }
    Snippet taken = Snippet.of(file.span(at, end));
    moveTo(end);
    return taken;
  }

  /**
   * Takes the text of a condition or an effect, without parsing it.
   *
   * @param followers the keywords that end it, when they follow an operand
   * @param wraps whether it goes on over line ends inside parentheses
   */
  Snippet expression(String expected, List<String> followers, boolean wraps) {
    int start = at;
    int end = at;
    int depth = 0;
    while (!atStatementEnd() && !sees("{") && !sees("#")) {
      if (end > start && startsStatement(end, depth, followers, wraps)) {
        break;
      }
      depth += (sees("(") ? 1 : 0) - (sees(")") ? 1 : 0);
      end = Math.max(at + 1, sees("\"") || sees("'") ? closingQuote() + 1 : nameEnd());
      moveTo(end);
      if (wraps && depth > 0 && !text.substring(end, at).contains("//")) {
        skipLineEnds();
      }
    }
    moveTo(start);
    return takeUpTo(end, expected);
  }

  /** Whether an expression that has got to an offset stops here. */
  private boolean startsStatement(int end, int depth, List<String> followers, boolean isCondition) {
    char last = text.charAt(end - 1);
    boolean afterOperand =
        ")\"';".indexOf(last) >= 0 || Template.isNamePart(text.codePointBefore(end));
    if (depth > 0) {
      return afterOperand && sees("@");
    } else if (afterOperand) {
      return sees("@")
          || followers.contains(keyword())
          || (!isCondition && (sees("$") || seesCall()));
    }
    // Only a flag or a function can have a keyword's name, and no flag is a number.
    return "&|!$".indexOf(last) < 0
        && followers.contains(keyword())
        && !text.startsWith("(", nameEnd());
  }

  SyntaxError unexpected(String expected) {
    if (seesName()) {
      Span word = file.span(at, nameEnd());
      return new SyntaxError(
          word, "expected " + expected + ", but found " + Diagnostic.quote(word.text()));
    }
    return new SyntaxError(Diagnostic.unexpected(file, at, expected));
  }
}
