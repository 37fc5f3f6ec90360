package dev.storykiln.compiler.message;

import com.ibm.icu.text.PluralRules;
import dev.storykiln.compiler.ir.Range;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** A language's CLDR plural rules, as ICU4J has them. Only a story with plurals loads that. */
public final class Plurals {

  /**
   * Tests whether an operand of the number is in any of some ranges.
   *
   * @param operand CLDR's letter for it
   * @param modulus the largest long if there is none
   */
  public record PluralRelation(char operand, long modulus, boolean negated, List<Range> ranges) {}

  private final PluralRules rules;

  public Plurals(Locale locale, Message.Selector style) {
    boolean ordinal = style == Message.Selector.SELECTORDINAL;
    rules =
        PluralRules.forLocale(
            locale, ordinal ? PluralRules.PluralType.ORDINAL : PluralRules.PluralType.CARDINAL);
  }

  /** The categories of the whole numbers below a thousand that none of some cases takes. */
  public List<String> unmet(Set<String> cases) {
    Set<String> unmet = new LinkedHashSet<>();
    for (int number = 0; number < 1000; number++) {
      if (!cases.contains("=" + number)) {
        unmet.add(rules.select(number));
      }
    }
    unmet.removeAll(cases);
    return List.copyOf(unmet);
  }

  /**
   * A category applies if all the relations of any one list hold. Empty if the language lacks it.
   */
  @SuppressWarnings("deprecation") // It is the only way to one category's rule.
  public List<List<PluralRelation>> condition(String category) {
    String rule = Objects.requireNonNullElse(rules.getRules(category), "");
    List<List<PluralRelation>> condition = new ArrayList<>();
    for (String conjunction : rule.isEmpty() ? new String[0] : rule.split(" or ", -1)) {
      List<PluralRelation> relations = new ArrayList<>();
      for (String relation : conjunction.split(" and ", -1)) {
        relations.add(relation(relation.replace(" ", "")));
      }
      condition.add(relations);
    }
    return condition;
  }

  /** Reads one such as {@code i%100!=2,12..14}. */
  private static PluralRelation relation(String text) {
    String[] sides = text.split("!?=", -1);
    List<Range> ranges = new ArrayList<>();
    for (String range : sides[1].split(",", -1)) {
      String[] ends = range.split("\\.\\.", -1);
      ranges.add(new Range(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1])));
    }
    long modulus = sides[0].length() > 1 ? Long.parseLong(sides[0].substring(2)) : Long.MAX_VALUE;
    return new PluralRelation(text.charAt(0), modulus, text.contains("!="), ranges);
  }
}
