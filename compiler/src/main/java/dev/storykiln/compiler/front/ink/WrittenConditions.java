package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.ir.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Quotes the conditions of an ink choice, which read better than what they were lowered to. */
public final class WrittenConditions {
  private static final Pattern BULLETS = Pattern.compile("[*+\\s]*+(\\([^)]*\\))?");
  private static final Pattern BRACES = Pattern.compile("\\G\\s*\\{([^{}:]*)\\}");
  private static final Pattern AND = Pattern.compile("&&|\\band\\b");
  private static final Pattern OR = Pattern.compile("\\|\\||\\bor\\b");

  private WrittenConditions() {}

  /** What must all hold, cut at each {@code and} where that plainly keeps the meaning. */
  public static List<String> of(Choice choice) {
    String line = choice.span().text();
    Matcher bullets = BULLETS.matcher(line);
    Matcher braces = BRACES.matcher(line.substring(bullets.lookingAt() ? bullets.end() : 0));
    List<String> terms = new ArrayList<>();
    while (braces.find()) {
      String whole = braces.group(1);
      List<String> parts = AND.splitAsStream(whole).map(String::strip).toList();
      boolean plain = !OR.matcher(whole).find() && parts.stream().allMatch(part -> isClosed(part));
      terms.addAll(plain ? parts : List.of(whole.strip()));
    }
    return terms;
  }

  private static boolean isClosed(String part) {
    return count(part, '(') == count(part, ')') && count(part, '"') % 2 == 0;
  }

  private static long count(String text, char wanted) {
    return text.chars().filter(each -> each == wanted).count();
  }
}
