package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.Optional;

/** Explains, alike in every format, text and files that are never closed. */
public final class Unfinished {
  private static final char OPENING = '\u201C';
  private static final char CLOSING = '\u201D';

  private Unfinished() {}

  /**
   * A file that stops short.
   *
   * @param missing such as "quote"
   */
  public static Diagnostic file(SourceFile file, String missing) {
    int end = file.text().length();
    return Diagnostic.error(file.span(end, end), "the file ends too early")
        .withHelp("a closing " + missing + " is missing");
  }

  /** Text in quotes that its line does not close. */
  public static Diagnostic text(Span unclosed) {
    return curlyQuote(unclosed)
        .orElse(
            Diagnostic.error(unclosed, "this text has no closing quote on its line")
                .withHelp("write \\n for a line break"));
  }

  /** Blames the curly quote that was meant to close some text. A pair of them is prose. */
  public static Optional<Diagnostic> curlyQuote(Span unclosed) {
    String text = unclosed.text();
    int suspect = -1;
    int open = 0;
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character == CLOSING && open > 0) {
        open--;
      } else if (character == CLOSING
          || (Diagnostic.isCurlyQuote(character) && endsLine(text, at))) {
        suspect = at;
      } else if (character == OPENING) {
        open++;
      }
    }
    return suspect < 0
        ? Optional.empty()
        : Optional.of(
            Diagnostic.unexpected(unclosed.file(), unclosed.start() + suspect, "a closing quote"));
  }

  private static boolean endsLine(String text, int quote) {
    int at = quote + 1;
    while (at < text.length() && " \t,;+]}".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at == text.length();
  }
}
