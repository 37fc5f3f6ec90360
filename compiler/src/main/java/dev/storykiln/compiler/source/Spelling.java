package dev.storykiln.compiler.source;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the name that a mistyped one was meant to be. */
public final class Spelling {
  private static final int LONGEST_NAME = 100;
  private static final int SHORTEST_SLIP = 4;
  private static final int COST_OF_A_CANDIDATE = 20;

  /** In pairs of letters compared. Keeps very many unknown names from taking quadratic time. */
  private long workLeft = 100_000_000;

  Spelling() {}

  /** The first of the nearest other names, or null if none is near. */
  @Nullable String nearest(String name, Collection<String> known) {
    String typed = folded(name);
    if (workLeft <= 0 || typed.isEmpty() || typed.length() > LONGEST_NAME) {
      return null;
    }
    int least = Math.max(1, name.length() / 3) + 1;
    String nearest = null;
    for (String candidate : known) {
      workLeft -= COST_OF_A_CANDIDATE + candidate.length();
      String other = folded(candidate);
      if (workLeft > 0 && mayBeWithin(least - 1, typed, other) && !candidate.equals(name)) {
        workLeft -= (long) typed.length() * other.length();
        int edits =
            new DamerauLevenshteinDistance(least)
                .apply(inAscii(typed, typed), inAscii(other, typed));
        if (edits >= 0 && edits < least) {
          least = edits;
          nearest = candidate;
        }
      }
    }
    return nearest;
  }

  /** A quick test that rules out most names: each letter that one of them lacks takes an edit. */
  private static boolean mayBeWithin(int edits, String typed, String other) {
    if (edits <= 0) {
      return edits == 0 && typed.equals(other);
    }
    return Math.abs(typed.length() - other.length()) <= edits
        && lacking(typed, other) <= edits
        && lacking(other, typed) <= edits;
  }

  private static int lacking(String letters, String text) {
    int count = 0;
    for (int i = 0; i < letters.length(); i++) {
      count += text.indexOf(letters.charAt(i)) < 0 ? 1 : 0;
    }
    return count;
  }

  /**
   * Whether one letter is added, left out, changed, or swapped with the next. Short names are too
   * often that near by design, as are {@code key1} and {@code key2}, or {@code arm_l} and {@code
   * arm_r}.
   */
  static boolean isSlip(String typed, String meant) {
    int shorter = Math.min(typed.length(), meant.length());
    int head = 0;
    while (head < shorter && typed.charAt(head) == meant.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && typed.charAt(typed.length() - 1 - tail) == meant.charAt(meant.length() - 1 - tail)) {
      tail++;
    }
    String wrong = typed.substring(head, typed.length() - tail);
    String right = meant.substring(head, meant.length() - tail);
    boolean swapped =
        wrong.length() == 2 && right.contentEquals(new StringBuilder(wrong).reverse());
    boolean isSeries =
        (wrong + right)
                .chars()
                .anyMatch(each -> Character.isDigit(each) || Character.isIdeographic(each))
            || (!swapped && isOwnWord(typed, head) && isOwnWord(meant, head));
    return (swapped || Math.max(wrong.length(), right.length()) == 1)
        && meant.chars().filter(Character::isLetter).count() >= SHORTEST_SLIP
        && !isSeries;
  }

  private static boolean isOwnWord(String name, int at) {
    return at < name.length()
        && (at == 0
            || !Character.isLetter(name.charAt(at - 1))
            || Character.isUpperCase(name.charAt(at)))
        && (at + 1 == name.length() || !Character.isLowerCase(name.charAt(at + 1)));
  }

  /** With each accent joined to its letter, however an editor or a file system stored it. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** As a file system that ignores case compares names. */
  public static String caseless(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  /** Without what sets apart case, full-width letters, and accents stored apart from letters. */
  public static String folded(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80 || (name.charAt(i) >= 'A' && name.charAt(i) <= 'Z')) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      }
    }
    return name;
  }

  /**
   * Spells each letter as its place in the typed name, since the library compares boxed characters
   * by identity and so finds no two equal outside ASCII.
   */
  private static String inAscii(String text, String typed) {
    char[] places = new char[text.length()];
    for (int i = 0; i < places.length; i++) {
      places[i] = (char) (typed.indexOf(text.charAt(i)) + 1);
    }
    return new String(places);
  }
}
