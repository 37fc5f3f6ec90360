package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Quotes the conditions of an ink choice, which read better than what they were lowered to. */
final class WrittenConditions {
  private static final Pattern AND = Pattern.compile("&&|\\band\\b");
  private static final Pattern OR = Pattern.compile("\\|\\||\\bor\\b");

  private WrittenConditions() {}

  /** What must all hold, cut at each {@code and} where that plainly keeps the meaning. */
  static List<String> of(List<Expr> conditions) {
    List<String> terms = new ArrayList<>();
    for (Expr condition : conditions) {
      String whole = condition.span().text();
      if (!whole.contains("&&") && !whole.contains("and")) {
        terms.add(whole.strip());
        continue;
      }
      List<String> parts = AND.splitAsStream(whole).map(String::strip).toList();
      boolean plain =
          !OR.matcher(whole).find() && parts.stream().allMatch(WrittenConditions::isClosed);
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
