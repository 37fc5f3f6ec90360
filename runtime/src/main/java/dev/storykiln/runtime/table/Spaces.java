package dev.storykiln.runtime.table;

/** The rules for spaces and tabs in text that was built from pieces. */
public final class Spaces {
  private Spaces() {}

  private static boolean isSpace(char character) {
    return character == ' ' || character == '\t';
  }

  public static boolean isBlank(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isSpace(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Without those at its ends. */
  public static String trim(String text) {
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

  /** With one space for each run, and none at the ends of a line. Tidy text is not copied. */
  public static String collapse(String text) {
    String trimmed = trim(text);
    if (trimmed.indexOf('\t') < 0 && trimmed.indexOf('\n') < 0 && !trimmed.contains("  ")) {
      return trimmed;
    }
    StringBuilder tidy = new StringBuilder(trimmed.length());
    boolean gap = false;
    for (int i = 0; i < trimmed.length(); i++) {
      char character = trimmed.charAt(i);
      if (!isSpace(character)) {
        if (gap && character != '\n' && tidy.charAt(tidy.length() - 1) != '\n') {
          tidy.append(' ');
        }
        tidy.append(character);
      }
      gap = isSpace(character);
    }
    return tidy.toString();
  }
}
