package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.ir.Template;

/** A position in some text, which rests only where a token can start. */
public abstract class TextCursor {
  protected final String text;
  protected int at;

  /** The end of the last token taken. */
  protected int lastEnd;

  protected TextCursor(String text) {
    this.text = text;
  }

  /** The first offset from this one on that is not between tokens. */
  protected abstract int afterGap(int offset);

  public final void moveTo(int position) {
    lastEnd = position;
    at = afterGap(position);
  }

  public final int position() {
    return at;
  }

  public final boolean atEnd() {
    return at == text.length();
  }

  public final boolean sees(String symbol) {
    return text.startsWith(symbol, at);
  }

  public final boolean take(String symbol) {
    boolean seen = sees(symbol);
    if (seen) {
      moveTo(at + symbol.length());
    }
    return seen;
  }

  /** Where the quote here is closed on its line, or a negative number. */
  protected final int closingQuote() {
    for (int i = at + 1; i < text.length() && text.charAt(i) != '\n'; i++) {
      if (text.charAt(i) == text.charAt(at)) {
        return i;
      }
      i += text.charAt(i) == '\\' ? 1 : 0;
    }
    return -1;
  }

  /** The end of the letters, digits and {@code _} here, with inner {@code -} or {@code .}. */
  protected final int nameEnd() {
    int end = Template.nameEnd(text, at);
    while (end > at
        && (text.startsWith("-", end) || text.startsWith(".", end))
        && Template.nameEnd(text, end + 1) > end + 1) {
      end = Template.nameEnd(text, end + 1);
    }
    return end;
  }
}
