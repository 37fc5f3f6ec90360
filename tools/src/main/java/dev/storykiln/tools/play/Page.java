package dev.storykiln.tools.play;

import static dev.storykiln.compiler.source.DiagnosticRenderer.printable;
import static dev.storykiln.compiler.source.DiagnosticRenderer.width;

/** Sets paragraphs for a terminal. The only escape codes in it are those of its own styles. */
public final class Page {
  /** How a stretch of text looks where there is colour. */
  public enum Style {
    PLAIN(""),
    TITLE("1"),
    ASIDE("2"),
    NUMBER("1;36"),
    SPEAKER("1;33");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  private static final int HANGING_INDENT = 2;

  private final int columns;
  private final boolean colour;
  private final StringBuilder text = new StringBuilder();
  private int column;
  private int indent;

  public Page(int columns, boolean colour) {
    this.columns = columns;
    this.colour = colour;
  }

  /** Leaves a blank line. */
  public Page gap() {
    text.append('\n');
    return this;
  }

  public Page paragraph(Style style, String content) {
    indent = 0;
    words(style, content);
    return endLine();
  }

  /** An item of a numbered list, with the numbers lined up for a list of this length. */
  public Page item(int number, int count, String content) {
    String label = number + ". ";
    indent = HANGING_INDENT + (count + ". ").length();
    put(Style.PLAIN, " ".repeat(indent - label.length()));
    put(Style.NUMBER, label);
    words(Style.PLAIN, content);
    return endLine();
  }

  /** A line for the item above it. */
  public Page underItem(Style style, String content) {
    put(Style.PLAIN, " ".repeat(indent));
    words(style, content);
    return endLine();
  }

  Page speech(String speaker, String content) {
    indent = HANGING_INDENT;
    words(Style.SPEAKER, speaker + ": ");
    words(Style.PLAIN, content);
    return endLine();
  }

  private void words(Style style, String content) {
    String[] lines = content.split("\r?\n", -1);
    for (int i = 0; i < lines.length; i++) {
      if (i > 0) {
        nextLine();
      }
      String rest = printable(lines[i]);
      int start = 0;
      for (int end = fit(rest, start); end < rest.length(); end = fit(rest, start)) {
        put(style, rest.substring(start, end).stripTrailing());
        nextLine();
        start = end;
      }
      put(style, rest.substring(start));
    }
  }

  /** Where the current line ends: after the last space that fits, or else where it is full. */
  private int fit(String line, int start) {
    int used = column;
    int afterBreak = column > indent ? start : -1;
    int at = start;
    while (at < line.length()) {
      int character = line.codePointAt(at);
      int wide = width(Character.toString(character));
      // Scripts of wide letters have no spaces, and break before any letter.
      if (wide > 1 && at > start && Character.isLetter(character)) {
        afterBreak = at;
      }
      used += wide;
      if (character == ' ') {
        afterBreak = at + 1;
      } else if (used > columns && (at > start || afterBreak >= 0)) {
        return afterBreak >= 0 ? afterBreak : at;
      }
      at += Character.charCount(character);
    }
    return at;
  }

  private void put(Style style, String part) {
    boolean styled = colour && style != Style.PLAIN;
    text.append(styled ? "\033[" + style.code + "m" + part + "\033[0m" : part);
    column += width(part);
  }

  private void nextLine() {
    endLine();
    put(Style.PLAIN, " ".repeat(indent));
  }

  private Page endLine() {
    text.append('\n');
    column = 0;
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
