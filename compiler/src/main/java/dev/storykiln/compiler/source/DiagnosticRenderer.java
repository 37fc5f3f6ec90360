package dev.storykiln.compiler.source;

/** Draws a diagnostic for a terminal or a log: the message, the source line, and carets. */
public final class DiagnosticRenderer {
  /** A minified file is one long line, of which this much shows on each side of the fault. */
  private static final int CONTEXT = 60;

  private DiagnosticRenderer() {}

  public static String render(Diagnostic diagnostic) {
    return (diagnostic.isError() ? "error: " : "warning: ")
        + printable(diagnostic.message())
        + "\n  --> "
        + printable(diagnostic.span().toString())
        + "\n"
        + details(diagnostic);
  }

  /** All that follows the message and its place. */
  public static String details(Diagnostic diagnostic) {
    StringBuilder out = new StringBuilder(excerpt(diagnostic.span()));
    for (Diagnostic.Note note : diagnostic.notes()) {
      out.append("note: ").append(printable(note.message())).append("\n  --> ");
      out.append(printable(note.span().toString())).append('\n').append(excerpt(note.span()));
    }
    if (!diagnostic.help().isEmpty()) {
      out.append("  = help: ").append(printable(diagnostic.help())).append('\n');
    }
    return out.toString();
  }

  /** Replaces what a terminal would obey rather than show. Line breaks become spaces. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char each = text.charAt(i);
      if (each == '\t' || each == '\n') {
        safe.append(' ');
      } else {
        safe.append(Character.isISOControl(each) ? '\uFFFD' : each);
      }
    }
    return safe.toString();
  }

  /** The number of terminal columns that text takes. */
  public static int width(String text) {
    return text.codePoints().map(DiagnosticRenderer::width).sum();
  }

  private static int width(int character) {
    if (Character.getType(character) == Character.NON_SPACING_MARK) {
      return 0;
    }
    boolean wide =
        (character >= 0x2E80 && character <= 0xD7A3)
            || (character >= 0xFF01 && character <= 0xFF60)
            || character >= 0x1F300;
    return wide ? 2 : 1;
  }

  private static String excerpt(Span span) {
    SourceFile file = span.file();
    if (file.text().isEmpty()) {
      return "";
    }
    int lineStart = file.lineStart(span.line());
    int lineEnd = file.lineEnd(span.line());
    int from = whole(file, Math.max(lineStart, span.start() - CONTEXT));
    int markEnd = whole(file, Math.min(Math.min(span.end(), lineEnd), span.start() + CONTEXT));
    int to = whole(file, Math.min(lineEnd, markEnd + CONTEXT));
    String before = (from > lineStart ? "..." : "") + shown(file, from, span.start());
    String marked = shown(file, span.start(), markEnd);
    String after = shown(file, markEnd, to) + (to < lineEnd ? "..." : "");
    String number = Integer.toString(span.line());
    String margin = " ".repeat(number.length()) + " |";
    return (margin + "\n" + (number + " | " + before + marked + after).stripTrailing() + "\n")
        + (margin + " ".repeat(1 + width(before)) + "^".repeat(Math.max(1, width(marked))) + "\n");
  }

  private static String shown(SourceFile file, int from, int to) {
    return printable(file.text().substring(from, Math.max(from, to)));
  }

  /** Moves an offset out of the middle of a surrogate pair. */
  private static int whole(SourceFile file, int offset) {
    boolean inside =
        offset < file.text().length() && Character.isLowSurrogate(file.text().charAt(offset));
    return inside ? offset + 1 : offset;
  }
}
