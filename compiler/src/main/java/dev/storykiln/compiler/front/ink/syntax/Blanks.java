package dev.storykiln.compiler.front.ink.syntax;

import java.util.regex.Pattern;

/** ink's white space, which is spaces and tabs alone. */
public final class Blanks {
  private static final Pattern RUN = Pattern.compile("[ \t]+");

  private Blanks() {}

  static boolean isBlank(char character) {
    return character == ' ' || character == '\t';
  }

  public static boolean isBlank(String text) {
    return firstSolid(text) == text.length();
  }

  static String trimEnd(String text) {
    int end = text.length();
    while (end > 0 && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(0, end);
  }

  public static String trim(String text) {
    return trimEnd(text.substring(firstSolid(text)));
  }

  private static int firstSolid(String text) {
    int start = 0;
    while (start < text.length() && isBlank(text.charAt(start))) {
      start++;
    }
    return start;
  }

  static String collapse(String text) {
    return RUN.matcher(trim(text)).replaceAll(" ");
  }
}
