package dev.storykiln.compiler.check.evidence;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.check.report.Ending;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.check.report.Trace;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects findings and endings, each once, and only after the engine has borne out its path. Both
 * searches add to it at once.
 */
public final class Evidence {
  public static final Comparator<Span> SOURCE_ORDER =
      Comparator.comparing((Span span) -> span.file().path()).thenComparingInt(Span::start);

  private static final String MISMATCH =
      "a path that the search found does not replay as it should";

  private final StoryIr ir;
  private final Story story;
  private final Map<String, Finding> findings = new LinkedHashMap<>();
  private final Map<String, Ending> endings = new LinkedHashMap<>();

  private final Consumer<Finding> listener;
  private final Set<Verdict.Topic> decided = EnumSet.noneOf(Verdict.Topic.class);
  private final Map<Verdict.Topic, String> obstacles = new EnumMap<>(Verdict.Topic.class);
  private Report.@Nullable Reach reach;

  /** Once a search has been wrong about the engine, none of its proofs stands. */
  private boolean mistaken;

  public Evidence(StoryIr ir, Story story, Consumer<Finding> listener) {
    this.ir = ir;
    this.story = story;
    this.listener = listener;
  }

  public void add(Finding finding) {
    if (finding.path() != null) {
      Playthrough play = replay(finding.path(), finding.location());
      confirm(finding.kind() != Finding.Kind.STUCK || play.ended());
    }
    keep(finding);
  }

  private synchronized void keep(Finding finding) {
    String key = finding.key();
    if (!findings.containsKey(key)) {
      listener.accept(finding);
    }
    findings.merge(key, finding, (old, fresh) -> isShorter(fresh.path(), old.path()) ? fresh : old);
  }

  private static boolean isShorter(@Nullable Trace one, @Nullable Trace other) {
    return one != null && other != null && one.moves().size() < other.moves().size();
  }

  public void addStuck(Menu menu, Trace path) {
    String location = menu.location().id();
    String message =
        menu.ending() == Menu.EndingKind.STUCK
            ? "the story runs out of content"
                + (location.isEmpty() ? "" : " at " + Diagnostic.quote(location))
            : "the player can be at " + Diagnostic.quote(location) + " with no choice to take";
    add(new Finding(Finding.Kind.STUCK, location, "", message, menu.span(), path));
  }

  private static String plight(Finding.Kind kind) {
    return kind == Finding.Kind.TRAP ? "no ending can be reached" : "only losing endings are left";
  }

  public void addDoomedStart(Finding.Kind kind, Menu first, Trace path) {
    add(
        new Finding(
            kind,
            first.location().id(),
            "",
            plight(kind) + " from the very start",
            first.span(),
            path));
  }

  public void addPointOfNoReturn(
      Finding.Kind kind, Culprit move, String from, String to, Trace path) {
    String message =
        plight(kind)
            + " after "
            + move.phrase()
            + (from.isEmpty() ? "" : " at " + Diagnostic.quote(from));
    add(new Finding(kind, to, move.choice(), message, move.span(), path));
  }

  public void addUnreachable(LocationSymbol location) {
    String message = "no playthrough shows the location " + Diagnostic.quote(location.id());
    add(
        new Finding(
            Finding.Kind.UNREACHABLE_LOCATION, location.id(), "", message, location.span(), null));
  }

  public void addHidden(Choice choice, String location, String why) {
    String message = "the choice " + Culprit.name(choice) + " is never offered" + why;
    add(
        new Finding(
            Finding.Kind.HIDDEN_CHOICE, location, choice.id(), message, choice.span(), null));
  }

  /** The runtime words the error. */
  public void addError(Span span, String location, Trace path) {
    StoryException error = errorOf(path);
    if (error == null) {
      throw mismatch();
    }
    keep(new Finding(Finding.Kind.RUNTIME_ERROR, location, "", error.problem(), span, path));
  }

  /**
   * Tells whether a path ends in a story error on one of a loop's lines, and if so blames a span.
   */
  public boolean addIfErrorIn(Collection<Span> loop, Span blamed, String location, Trace path) {
    StoryException error = errorOf(path);
    if (error == null
        || loop.stream()
            .noneMatch(
                span -> span.line() == error.line() && span.file().name().equals(error.file()))) {
      return false;
    }
    keep(new Finding(Finding.Kind.RUNTIME_ERROR, location, "", error.problem(), blamed, path));
    return true;
  }

  private @Nullable StoryException errorOf(Trace path) {
    try {
      path.replay(story);
      return null;
    } catch (StoryException error) {
      confirm(!error.isUnfitRoll());
      return error;
    } catch (IllegalArgumentException impossibleMove) {
      throw mismatch();
    }
  }

  public synchronized void addEnding(Menu menu, boolean wins, Trace path) {
    String location = menu.location().id();
    replay(path, location);
    endings.merge(
        wins + " " + menu.span() + " " + location,
        new Ending(location, wins, menu.span(), path),
        (old, fresh) -> isShorter(fresh.path(), old.path()) ? fresh : old);
  }

  public synchronized void setReach(Report.Reach lines) {
    reach = lines;
  }

  /** Notes what has kept a topic from being decided, or with an empty obstacle that it now is. */
  public synchronized void conclude(Verdict.Topic topic, String obstacle) {
    if (obstacle.isEmpty()) {
      decided.add(topic);
    } else if (obstacle.equals(Budget.TIMEOUT)) {
      // An earlier reason says more.
      obstacles.putIfAbsent(topic, obstacle);
    } else {
      obstacles.put(topic, obstacle);
    }
  }

  public synchronized boolean isDecided(Verdict.Topic topic) {
    return decided.contains(topic)
        || (topic == Verdict.Topic.TREASURE && ir.about().treasure() == null);
  }

  /** Whether every topic that can fail the check is decided. */
  public boolean isComplete() {
    return Arrays.stream(Verdict.Topic.values())
        .allMatch(topic -> !topic.fails() || isDecided(topic));
  }

  /** Whether a topic is decided, and has no findings. */
  public synchronized boolean isProved(Verdict.Topic topic) {
    return isDecided(topic)
        && findings.values().stream().noneMatch(finding -> finding.kind().topic() == topic);
  }

  public boolean isAllDecided() {
    return Arrays.stream(Verdict.Topic.values()).allMatch(this::isDecided);
  }

  /** Whether the story is known not to pass. */
  public synchronized boolean hasFailure() {
    return mistaken || findings.values().stream().anyMatch(finding -> finding.kind().fails());
  }

  public synchronized Report report() {
    List<Finding> faults = new ArrayList<>(findings.values());
    faults.sort(Comparator.comparing(Finding::kind).thenComparing(Finding::span, SOURCE_ORDER));
    List<Ending> ends = new ArrayList<>(endings.values());
    ends.sort(Comparator.comparing(Ending::span, SOURCE_ORDER));
    List<Verdict> verdicts = new ArrayList<>();
    for (Verdict.Topic topic : Verdict.Topic.values()) {
      if (topic != Verdict.Topic.TREASURE || ir.about().treasure() != null) {
        String obstacle =
            mistaken
                ? MISMATCH
                : isDecided(topic) ? "" : obstacles.getOrDefault(topic, Budget.TIMEOUT);
        verdicts.add(
            new Verdict(
                topic,
                faults.stream().anyMatch(finding -> finding.kind().topic() == topic),
                obstacle));
      }
    }
    return new Report(
        ir, start(), List.copyOf(faults), List.copyOf(ends), List.copyOf(verdicts), reach);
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

  private void confirm(boolean borneOut) {
    if (!borneOut) {
      throw mismatch();
    }
  }

  private synchronized GaveUp mismatch() {
    mistaken = true;
    return new GaveUp(MISMATCH);
  }
}
