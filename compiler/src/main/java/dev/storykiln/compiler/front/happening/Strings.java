package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.front.shared.syntax.Unfinished;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import java.util.regex.Pattern;

/** Reads text in quotes, which may run over several lines. */
final class Strings {
  /** A line that ends so, inside a string, is the next statement up to its own opening quote. */
  private static final Pattern NEXT_OPENING =
      Pattern.compile("(?i)[\\s}]*+(?:choice|or|.*@\\S++\\s++says)\\s*+");

  /** The ideographic space, which opens a paragraph of Japanese or Chinese prose. */
  private static final char PARAGRAPH_INDENT = '\u3000';

  private static final int LONGEST_OPENING = 200;

  private final Cursor cursor;
  private final SourceFile file;
  private final String text;
  private final Diagnostics diagnostics;

  Strings(Cursor cursor, Diagnostics diagnostics) {
    this.cursor = cursor;
    this.file = cursor.file();
    this.text = file.text();
    this.diagnostics = diagnostics;
  }

  Snippet take(String expected) {
    if (!cursor.sees("\"")) {
      throw cursor.unexpected(expected);
    }
    int open = cursor.position();
    int close = closingQuote(open);
    if (close < 0) {
      throw new SyntaxError(unclosed(open));
    }
    cursor.moveTo(close + 1);
    return new Snippet(content(open + 1, close), file.span(open + 1, close));
  }

  /** Passes the string here, or only its quote if it is not closed. */
  void skip() {
    cursor.moveTo(Math.max(cursor.position(), closingQuote(cursor.position())) + 1);
  }

  /** Negative if there is none. */
  private int closingQuote(int open) {
    int lineStart = -1;
    for (int at = open + 1; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == '\\' && !text.startsWith("\n", at + 1)) {
        at++;
      } else if (character == '\n') {
        lineStart = at + 1;
      } else if (character == '"') {
        return lineStart >= 0 && opensNext(lineStart, at) ? -1 : at;
      }
    }
    return -1;
  }

  private boolean opensNext(int lineStart, int quote) {
    return quote + 1 < text.length()
        && !Snippet.isSpace(text.charAt(quote + 1))
        && "{}#/".indexOf(text.charAt(quote + 1)) < 0
        && quote - lineStart < LONGEST_OPENING
        && NEXT_OPENING.matcher(text).region(lineStart, quote).matches();
  }

  private Diagnostic unclosed(int open) {
    return Unfinished.curlyQuote(file.span(open, file.lineEnd(file.lineAt(open))))
        .orElse(Diagnostic.error(file.span(open, open + 1), "this text has no closing quote"));
  }

  private String content(int start, int end) {
    StringBuilder content = new StringBuilder(end - start);
    int at = start;
    while (at < end) {
      char character = text.charAt(at++);
      if (character == '\\' && "\"\\n".indexOf(text.charAt(at)) >= 0) {
        content.append(text.charAt(at) == 'n' ? '\n' : text.charAt(at));
        at++;
        continue;
      }
      if (character == '\\') {
        diagnostics.add(
            Diagnostic.warning(file.span(at - 1, at), "this backslash is shown as typed")
                .withHelp("the escapes are \\\", \\\\ and \\n"));
      }
      content.append(character);
      while (character == '\n'
          && Cursor.isBlank(text.charAt(at))
          && text.charAt(at) != PARAGRAPH_INDENT) {
        at++;
      }
    }
    return content.toString();
  }
}
