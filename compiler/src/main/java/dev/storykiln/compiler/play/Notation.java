package dev.storykiln.compiler.play;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Values as moves and walkthroughs spell them: {@code 3}, {@code 1.5}, {@code true}, {@code (rope,
 * lamp)}, {@code -> cellar}, and text, which needs quotes only where it would be misread.
 */
public final class Notation {
  private static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"";

  /** A value that may hold the characters that separate values. */
  static final String ENCLOSED = "(?:" + QUOTED + "|\\([^()]*+\\))";

  private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]+");
  private static final Pattern DECIMAL = Pattern.compile("[-+]?[0-9]*\\.[0-9]+([eE][-+]?[0-9]+)?");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\"\\\\n])");
  private static final String ARROW = "->";

  private Notation() {}

  /** Reads a value whose type only its spelling tells. A list is one of its items' names. */
  static Object read(String text) {
    if (text.matches(QUOTED)) {
      return ESCAPE
          .matcher(inside(text))
          .replaceAll(found -> found.group(1).equals("n") ? "\n" : "$1");
    } else if (isTruth(text)) {
      return Boolean.valueOf(text);
    } else if (WHOLE.matcher(text).matches()) {
      return number(text);
    } else if (DECIMAL.matcher(text).matches()) {
      return Float.valueOf(text);
    } else if (text.startsWith("(") && text.endsWith(")")) {
      return split(inside(text), ',');
    }
    return text.startsWith(ARROW) ? new Location(text.substring(ARROW.length()).strip()) : text;
  }

  /**
   * Reads a value for a variable, taking the type of its present value where the text allows.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Object read(String text, Object present) {
    if (text.matches(QUOTED)) {
      return read(text);
    } else if (present instanceof String) {
      return text;
    } else if (present instanceof Long) {
      return number(text);
    }
    Object value = read(text);
    if (value instanceof String && present instanceof List) {
      return split(text, ',');
    }
    return value instanceof String && present instanceof Location ? new Location(text) : value;
  }

  /** Spells a value so that either way of reading gives it back. */
  public static String write(Object value) {
    if (value instanceof String text) {
      return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    } else if (value instanceof List<?> items) {
      return items.stream().map(Object::toString).collect(Collectors.joining(", ", "(", ")"));
    }
    return value instanceof Location ? ARROW + " " + value : value.toString();
  }

  /** The values between separators that are not inside quotes or parentheses. */
  static List<String> split(String text, char separator) {
    String own = "\\" + separator;
    return split(
        text, Pattern.compile("\\s*+" + ENCLOSED + "\\s*+(?=" + own + "|$)|[^" + own + "]*+"));
  }

  /** Takes a pattern that matches up to the next separator, and leaves out blank parts. */
  static List<String> split(String text, Pattern part) {
    List<String> parts = new ArrayList<>();
    Matcher matcher = part.matcher(text);
    for (int at = 0; at < text.length() && matcher.find(at); at = matcher.end() + 1) {
      if (!matcher.group().isBlank()) {
        parts.add(matcher.group().strip());
      }
    }
    return parts;
  }

  static boolean isTruth(String text) {
    return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false");
  }

  static long number(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(Diagnostic.quote(text) + " is not a whole number", e);
    }
  }

  private static String inside(String text) {
    return text.substring(1, text.length() - 1);
  }
}
