package dev.storykiln.compiler.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the faults of one run, each once. */
public final class Diagnostics {
  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private final Spelling spelling;
  private int errors;

  public Diagnostics() {
    this(new Spelling());
  }

  private Diagnostics(Spelling spelling) {
    this.spelling = spelling;
  }

  /** An empty collection for faults that may be thrown away, within this run's limit on work. */
  public Diagnostics draft() {
    return new Diagnostics(spelling);
  }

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
    String meant = nearest(name, known);
    if (meant == null) {
      return "";
    }
    boolean looksAlike =
        !meant.equalsIgnoreCase(name) && Spelling.folded(meant).equals(Spelling.folded(name));
    return "did you mean "
        + Diagnostic.quote(meant)
        + "?"
        + (looksAlike ? " It looks alike, but is typed with other Unicode characters" : "");
  }

  /** As {@link #suggest}, for a name that may well be right: only one slip of the hand counts. */
  public String suggestForSlip(String name, Collection<String> known) {
    String meant = nearest(name, known);
    return meant != null && (meant.equalsIgnoreCase(name) || Spelling.isSlip(name, meant))
        ? suggest(name, List.of(meant))
        : "";
  }

  /** The name that {@link #suggest} would offer, or null. */
  public @Nullable String nearest(String name, Collection<String> known) {
    return spelling.nearest(name, known);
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
