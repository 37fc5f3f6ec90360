package dev.storykiln.compiler.source;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the name that a mistyped one was meant to be. */
final class Spelling {
  private static final int LONGEST_NAME = 100;
  private static final int COST_OF_A_CANDIDATE = 20;

  /** In pairs of letters compared. Keeps very many unknown names from taking quadratic time. */
  private long workLeft = 100_000_000;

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

  /** Without what sets apart case, full-width letters, and accents stored apart from letters. */
  static String folded(String name) {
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
