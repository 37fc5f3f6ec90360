package dev.storykiln.compiler.check.evidence;

import dev.storykiln.compiler.check.Ending;
import dev.storykiln.compiler.check.Finding;
import dev.storykiln.compiler.check.Report;
import dev.storykiln.compiler.check.Trace;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects findings and endings, each once, and only after the engine has borne out its path. */
public final class Evidence {
  private static final Comparator<Span> SOURCE_ORDER =
      Comparator.comparing((Span span) -> span.file().path()).thenComparingInt(Span::start);

  private final StoryIr ir;
  private final Story story;
  private final Map<String, Finding> findings = new LinkedHashMap<>();
  private final Map<String, Ending> endings = new LinkedHashMap<>();

  public Evidence(StoryIr ir, Story story) {
    this.ir = ir;
    this.story = story;
  }

  public void add(Finding finding) {
    if (finding.path() != null) {
      Playthrough play = replay(finding.path(), finding.location());
      confirm(finding.kind() != Finding.Kind.STUCK || play.ended());
    }
    String cause = finding.choice().isEmpty() ? finding.location() : finding.choice();
    findings.putIfAbsent(finding.kind() + " " + finding.span() + " " + cause, finding);
  }

  public void addStuck(Menu menu, Trace path) {
    String location = menu.location().id();
    String message =
        "the player can be at " + Diagnostic.quote(location) + " with no choice to take";
    add(new Finding(Finding.Kind.STUCK, location, "", message, menu.span(), path));
  }

  /** The runtime words the error. */
  public void addError(Span span, String location, Trace path) {
    try {
      path.replay(story);
    } catch (StoryException error) {
      String message = error.problem();
      Finding.Kind kind = Finding.Kind.RUNTIME_ERROR;
      findings.putIfAbsent(kind + " " + span, new Finding(kind, location, "", message, span, path));
      return;
    } catch (IllegalArgumentException impossibleMove) {
      throw mismatch();
    }
    throw mismatch();
  }

  public boolean hasErrorOnLineOf(Span span) {
    return findings.values().stream()
        .anyMatch(
            finding ->
                finding.kind() == Finding.Kind.RUNTIME_ERROR
                    && finding.span().file().path().equals(span.file().path())
                    && finding.span().line() == span.line());
  }

  public void addEnding(Menu menu, boolean wins, Trace path) {
    String location = menu.location().id();
    replay(path, location);
    endings.putIfAbsent(
        wins + " " + menu.span() + " " + location, new Ending(location, wins, menu.span(), path));
  }

  public Report report(String obstacle) {
    List<Finding> faults = new ArrayList<>(findings.values());
    faults.sort(Comparator.comparing(Finding::kind).thenComparing(Finding::span, SOURCE_ORDER));
    List<Ending> ends = new ArrayList<>(endings.values());
    ends.sort(Comparator.comparing(Ending::span, SOURCE_ORDER));
    return new Report(ir, start(), List.copyOf(faults), List.copyOf(ends), obstacle);
  }

  private String start() {
    try {
      return story.start(0).location();
    } catch (StoryException reportedAsFinding) {
      return "";
    }
  }

  private Playthrough replay(Trace path, String location) {
    try {
      Playthrough play = path.replay(story);
      confirm(play.location().equals(location));
      return play;
    } catch (StoryException | IllegalArgumentException e) {
      throw mismatch();
    }
  }

  private static void confirm(boolean borneOut) {
    if (!borneOut) {
      throw mismatch();
    }
  }

  private static GaveUp mismatch() {
    return new GaveUp("a path that the search found does not replay as it should");
  }
}
