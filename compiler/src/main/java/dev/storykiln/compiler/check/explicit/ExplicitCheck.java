package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.check.machine.Precision;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks any story, tracking for each question only what stands in the way of its answer. */
public final class ExplicitCheck {
  /** A vertex with its state, its edges and its share of the tables. */
  private static final int BYTES_PER_STATE = 2000;

  public static final int MOST_STATES =
      (int) Math.min(2_000_000, Runtime.getRuntime().maxMemory() / BYTES_PER_STATE);

  private static final int SMALL = 10_000;

  private final Inquiry inquiry;
  private final Evidence evidence;
  private final Precision coarsest;
  private final RandomPlay randomPlay;

  /**
   * A precision whose search holds every state: the first, or one that took fewer if that took
   * many.
   */
  private @Nullable Precision closed;

  private int closedSize;

  /** All that the topics which are decided have needed. */
  private Precision settled;

  /**
   * Where each topic has outgrown its search. It goes on from there, unless a fault has been found
   * since.
   */
  private final Map<Verdict.Topic, Precision> outgrown = new EnumMap<>(Verdict.Topic.class);

  private int faultsKnown;
  private Precision current;

  private @Nullable StateSpace latest;

  public ExplicitCheck(StoryIr story, Budget budget, Evidence evidence) {
    this.evidence = evidence;
    inquiry = new Inquiry(story, budget, evidence);
    coarsest = Precision.coarsest(inquiry.model);
    settled = coarsest;
    current = coarsest;
    randomPlay = new RandomPlay(inquiry);
    if (!hasLosses()) {
      evidence.conclude(Verdict.Topic.UNWINNABLE, "");
    }
  }

  /** Decides a topic with searches of up to so many states, or gives up. */
  public void decide(Verdict.Topic topic, int most) {
    inquiry.budget.begin("looking for " + topic.faults());

    if (inquiry.sightings.faultCount() > faultsKnown) {
      faultsKnown = inquiry.sightings.faultCount();
      outgrown.clear();
    }
    switch (topic) {
      case RUNTIME_ERROR -> decide(topic, base(), most, Round::settlesErrors);
      case STUCK -> decide(topic, base(), most, Round::settlesStuck);
      case TRAP ->
          decide(
              topic,
              settled.with(base()),
              most,
              round -> PointsOfNoReturn.settles(round, Aim.ENDING));
      case UNWINNABLE ->
          decide(
              topic, settled.with(base()), most, round -> PointsOfNoReturn.settles(round, Aim.WIN));
      case UNREACHABLE -> cover(most);
      case TREASURE -> throw new GaveUp("there are too many states to count it");
    }
  }

  private Precision base() {
    return Objects.requireNonNullElse(closed, coarsest);
  }

  private void decide(Verdict.Topic topic, Precision first, int most, Predicate<Round> question) {
    try {
      settled =
          settled.with(refine(outgrown.getOrDefault(topic, first).with(first), most, question));
    } catch (GaveUp e) {
      outgrown.put(topic, current);
      throw e;
    }
  }

  private boolean hasLosses() {
    StoryIr story = inquiry.model.story;
    return story.about().goal() != null
        || story.state().health() != null
        || story.menus().stream().anyMatch(menu -> menu.ending() == Menu.Ending.LOSE);
  }

  private Precision refine(Precision first, int most, Predicate<Round> question) {
    Precision precision = first;
    while (true) {
      current = precision;
      Round round = new Round(inquiry, space(precision, most));
      if (question.test(round)) {
        return precision;
      } else if (round.space.isCut()) {
        current = round.hazardsAreBlamed ? round.refinement.next() : precision;
        throw new GaveUp(round.space.explain());
      } else if (round.refinement.isEmpty()) {
        int cause = round.refinement.incurable;
        throw new GaveUp(
            cause < 0 ? round.obstacle : "it cannot follow " + inquiry.model.code.describe(cause));
      }
      precision = round.refinement.next();
    }
  }

  private StateSpace space(Precision precision, int most) {
    if (latest != null && latest.precision.equals(precision) && !latest.isCut()) {
      return latest;
    }
    latest = null;
    StateSpace space = new StateSpace(inquiry, precision);
    space.explore(space.executor.initial(), null, most);
    if (space.isClosed()) {
      inquiry.content.narrow(space);
      if (closed == null || (closedSize > SMALL && space.vertices.size() < closedSize)) {
        closed = precision;
        closedSize = space.vertices.size();
      }
    }
    latest = space;
    return space;
  }

  /** Leads play to the endings by the shortest ways that the last search knows. */
  public void findEndings(int most) {
    new Round(inquiry, latest != null && latest.isClosed() ? latest : space(base(), most))
        .settles(Waypoint::isEnding);
  }

  /** What settles one line may be of no use for another, so each is tried by itself in the end. */
  private void cover(int most) {
    Content content = inquiry.content;
    String obstacle = content.isDecided() ? "" : attempt(base(), most, Waypoint::isContent);
    List<Waypoint> undecided = new ArrayList<>(content.undecided());
    undecided.sort(Comparator.comparing(waypoint -> !waypoint.isEnding()));
    for (Waypoint waypoint : undecided) {
      if (!content.isSeen(waypoint) && !content.isRuledOut(waypoint)) {
        attempt(base(), most, waypoint::equals);
      }
    }
    if (!content.isDecided()) {
      throw new GaveUp(
          content.undecided().stream()
              .findFirst()
              .map(waypoint -> "no way was found to " + content.describe(waypoint))
              .orElse(obstacle));
    }
  }

  private String attempt(Precision first, int most, Predicate<Waypoint> wanted) {
    try {
      refine(first, most, round -> round.settles(wanted));
      return "";
    } catch (GaveUp e) {
      inquiry.budget.check();
      return String.valueOf(e.getMessage());
    }
  }

  /** Plays for about so many statements, unless all has been seen or decided. */
  public void play(long work) {
    inquiry.budget.begin("playing");
    randomPlay.run(
        work,
        !evidence.isDecided(Verdict.Topic.TRAP),
        () -> evidence.isComplete() && inquiry.content.isDecided());
  }

  /** Reports what has waited for the searches to end. */
  public void finish() {
    latest = null;
    if (!evidence.isDecided(Verdict.Topic.TRAP)) {
      inquiry.sightings.settleFor(Waypoint.Kind.TRAP);
    }
    if (!evidence.isDecided(Verdict.Topic.UNWINNABLE)) {
      inquiry.sightings.settleFor(Waypoint.Kind.UNWINNABLE);
    }
    inquiry.content.report(evidence);
  }

  /** Whether a trap is known, although not yet where it starts. */
  public boolean suspectsTrap() {
    return inquiry.sightings.hasProvisionalTrap();
  }
}
