package dev.storykiln.compiler.source;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Collects the faults of one run, each once. */
public final class Diagnostics {
  private static final int LONGEST_SUGGESTION = 100;
  private static final int COST_OF_A_CANDIDATE = 20;

  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private int errors;

  /** In pairs of letters compared. Keeps very many unknown names from taking quadratic time. */
  private long workLeft = 100_000_000;

  public void add(Diagnostic diagnostic) {
    found.add(diagnostic);
    errors += diagnostic.isError() ? 1 : 0;
  }

  public void error(Span span, String message) {
    add(Diagnostic.error(span, message));
  }

  public void warning(Span span, String message) {
    add(Diagnostic.warning(span, message));
  }

  /** Reports a name that is not among the known ones, with the nearest that is. */
  public void unknown(Span span, String kind, String name, Collection<String> known) {
    add(
        Diagnostic.error(span, "unknown " + kind + " " + Diagnostic.quote(name))
            .withHelp(suggest(name, known)));
  }

  /** A "did you mean" for {@link Diagnostic#withHelp}, or empty if nothing is near. */
  public String suggest(String name, Collection<String> known) {
    String typed = folded(name);
    if (workLeft <= 0 || typed.length() > LONGEST_SUGGESTION) {
      return "";
    }
    int least = Math.max(1, name.length() / 3) + 1;
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(least);
    String pattern = inAscii(typed, typed);
    String help = "";
    for (String candidate : known) {
      workLeft -= COST_OF_A_CANDIDATE + candidate.length();
      String other = folded(candidate);
      if (workLeft <= 0 || Math.abs(other.length() - typed.length()) >= least) {
        continue;
      }
      workLeft -= (long) typed.length() * other.length();
      int edits = distance.apply(pattern, inAscii(other, typed));
      if (edits >= 0 && edits < least && !candidate.equals(name)) {
        least = edits;
        help = "did you mean " + Diagnostic.quote(candidate) + "?";
        if (edits == 0 && !candidate.equalsIgnoreCase(name)) {
          help += " It looks alike, but is typed with other Unicode characters";
        }
      }
    }
    return help;
  }

  /** Without what sets apart case, full-width letters, and accents stored apart from letters. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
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

  /** Grows with every error reported, so that a caller can tell whether some work caused one. */
  public int errorCount() {
    return errors;
  }

  /** In order of file and place. */
  public List<Diagnostic> sorted() {
    List<Diagnostic> sorted = new ArrayList<>(found);
    if (sorted.size() > 1) {
      sorted.sort(
          Comparator.comparing((Diagnostic each) -> each.span().file().path())
              .thenComparingInt(each -> each.span().start()));
    }
    return sorted;
  }
}
