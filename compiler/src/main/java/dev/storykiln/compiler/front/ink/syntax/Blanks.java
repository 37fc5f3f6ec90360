package dev.storykiln.compiler.front.ink.syntax;

/** ink's white space, which is spaces and tabs alone, as the parser meets it. */
final class Blanks {

  private Blanks() {}

  static boolean isBlank(char character) {
    return character == ' ' || character == '\t';
  }

  static String trimEnd(String text) {
    int end = text.length();
    while (end > 0 && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(0, end);
  }
}
