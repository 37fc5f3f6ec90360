package dev.storykiln.compiler.source;

/**
 * Text taken from a source, which can still point at its own parts there.
 *
 * @param span the text as written: between the quotes, if it is a string literal
 */
public record Snippet(String text, Span span) {
  /** The source's own text. */
  public static Snippet of(Span span) {
    return new Snippet(span.text(), span);
  }

  /** Unlike {@link Character#isWhitespace}, this includes the no-break spaces of pasted text. */
  public static boolean isSpace(int character) {
    return (character <= ' ' || character >= 0x80)
        && (Character.isWhitespace(character) || Character.isSpaceChar(character));
  }

  /** The text without the spaces round it, as ids are read. */
  public String id() {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  public boolean isBlank() {
    return id().isEmpty();
  }

  /**
   * The source offset of each character and of the end. Where more than escapes sets the text apart
   * from its source, as in {@code 'a' + 'b'}, the offsets stay inside the span.
   */
  public int[] offsets() {
    String source = span.file().text();
    boolean escaped = span.end() - span.start() != text.length();
    int[] offsets = new int[text.length() + 1];
    int at = span.start();
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = Math.min(at, span.end());
      if (escaped && source.startsWith("\\", at)) {
        at += source.startsWith("u", at + 1) ? 6 : 2;
      } else {
        at++;
      }
    }
    return offsets;
  }
}
