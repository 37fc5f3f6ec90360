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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks any story, tracking for each question only what stands in the way of its answer. */
public final class ExplicitCheck {
  /** A vertex with its state, its edges and its share of the tables. */
  private static final int BYTES_PER_STATE = 2000;

  public static final int MOST_STATES =
      (int) Math.min(2_000_000, Runtime.getRuntime().maxMemory() / BYTES_PER_STATE);

  private final SearchContext context;
  private final Evidence evidence;
  private final Refiner refiner;
  private final RandomPlay randomPlay;

  /**
   * By aim, kind of fault or suspect: where its search has got to. It goes on from there, unless a
   * fault has been found since.
   */
  private final Map<Object, Precision> reached = new HashMap<>();

  private final Map<Occurrence, Scope> scopes = new HashMap<>();
  private int faultsKnown;

  public ExplicitCheck(StoryIr story, Budget budget, Evidence evidence) {
    this.evidence = evidence;
    context = new SearchContext(story, budget, evidence);
    refiner = new Refiner(context);

    randomPlay = new RandomPlay(context);
    if (!hasLosses()) {
      evidence.conclude(Verdict.Topic.UNWINNABLE, "");
    }
  }

  /** The number of the story's statements. */
  public int size() {
    return context.model.code.size();
  }

  /** Decides a topic with searches of up to so many states, or gives up. */
  public void decide(Verdict.Topic topic, int most) {
    context.budget.begin("looking for " + topic.faults());

    if (context.discoveries.faultCount() > faultsKnown) {
      faultsKnown = context.discoveries.faultCount();
      reached.clear();
    }
    switch (topic) {
      case RUNTIME_ERROR -> decideErrors(most);
      case STUCK -> decideStuck(most);
      case TRAP -> decideAim(Aim.ENDING, most);
      case UNWINNABLE -> decideAim(Aim.WIN, most);
      case UNREACHABLE -> cover(most);
      case TREASURE -> throw new GaveUp("there are too many states to count it");
    }
    if (topic == Verdict.Topic.RUNTIME_ERROR || topic == Verdict.Topic.STUCK) {
      // Much of what seemed to bar the way to an ending is now ruled out.
      reached.remove(Aim.ENDING);
    }
  }

  /** All suspects are tried together, and if that takes too many states, one by one. */
  private void decideErrors(int most) {
    try {
      resume(
          Occurrence.Kind.ERROR, refiner.base(), most, round -> round.settlesErrors(any -> true));
    } catch (GaveUp together) {
      requireBase(together);
      Precision first =
          resume(
              Occurrence.Kind.LOOP,
              refiner.base(),
              most,
              round -> round.settlesErrors(any -> false));
      for (Occurrence suspect : context.suspects.of(Occurrence.Kind.ERROR)) {
        decideAlone(suspect, first, most, round -> round.settlesErrors(suspect::equals));
      }
    }
  }

  private void decideStuck(int most) {
    try {
      resume(Occurrence.Kind.STUCK, refiner.base(), most, round -> round.settlesStuck(any -> true));
    } catch (GaveUp together) {
      requireBase(together);
      for (Occurrence suspect : context.suspects.of(Occurrence.Kind.STUCK)) {
        decideAlone(suspect, refiner.base(), most, round -> round.settlesStuck(suspect::equals));
      }
    }
  }

  private void requireBase(GaveUp otherwise) {
    if (!refiner.hasHeldAllStates()) {
      throw otherwise;
    }
  }

  private void decideAlone(
      Occurrence suspect, Precision first, int most, Predicate<Round> question) {
    if (!context.discoveries.has(suspect) && !context.suspects.isRuledOut(suspect)) {
      resume(suspect, first, most, question);
    }
  }

  private void decideAim(Aim aim, int most) {
    Precision first = reached.getOrDefault(Aim.ENDING, refiner.base()).with(refiner.base());
    resume(aim, first, most, round -> PointsOfNoReturn.settles(round, aim));
  }

  private Precision resume(Object key, Precision first, int most, Predicate<Round> question) {
    context.budget.check();
    try {
      Scope scope =
          key instanceof Occurrence suspect ? scopes.computeIfAbsent(suspect, Scope::new) : null;
      return refiner.refine(reached.getOrDefault(key, first).with(first), scope, most, question);
    } finally {
      reached.put(key, refiner.current);
    }
  }

  private boolean hasLosses() {
    StoryIr story = context.model.story;
    return story.about().goal() != null
        || story.state().health() != null
        || story.menus().stream().anyMatch(menu -> menu.ending() == Menu.EndingKind.LOSE);
  }

  /** Leads play to the endings by the shortest ways that the last search knows. */
  public void findEndings(int most) {
    new Round(context, refiner.anySpace(most)).settles(Occurrence::isEnding);
  }

  /** What settles one line may be of no use for another, so each is tried by itself in the end. */
  private void cover(int most) {
    Content content = context.content;
    String obstacle = content.isDecided() ? "" : attempt(null, most, Occurrence::isContent);
    List<Occurrence> undecided = new ArrayList<>(content.undecided());
    undecided.sort(Comparator.comparing(occurrence -> !occurrence.isEnding()));
    for (Occurrence occurrence : undecided) {
      if (!content.isSeen(occurrence) && !content.isRuledOut(occurrence)) {
        attempt(new Scope(occurrence), most, occurrence::equals);
      }
    }
    if (!content.isDecided()) {
      throw new GaveUp(
          content.undecided().stream()
              .findFirst()
              .map(occurrence -> "no way was found to " + content.describe(occurrence))
              .orElse(obstacle));
    }
  }

  private String attempt(@Nullable Scope scope, int most, Predicate<Occurrence> wanted) {
    try {
      refiner.refine(refiner.base(), scope, most, round -> round.settles(wanted));
      return "";
    } catch (GaveUp e) {
      context.budget.check();
      return String.valueOf(e.getMessage());
    }
  }

  /** Plays for about so many statements, unless all has been seen or decided. */
  public void play(long work) {
    context.budget.begin("playing");
    randomPlay.run(
        work,
        !evidence.isDecided(Verdict.Topic.TRAP),
        () -> evidence.isComplete() && context.content.isDecided());
  }

  /** Looks for a trap where an integer or a list is at its extreme, unless one is known. */
  public void climb(long work) {
    context.budget.begin("playing");
    randomPlay.climb(
        work, () -> evidence.isDecided(Verdict.Topic.TRAP) || context.discoveries.hasTrap());
  }

  /** Reports what has waited for the searches to end. */
  public void finish() {

    if (!evidence.isDecided(Verdict.Topic.TRAP)) {
      context.discoveries.settleFor(Occurrence.Kind.TRAP);
    }
    if (!evidence.isDecided(Verdict.Topic.UNWINNABLE)) {
      context.discoveries.settleFor(Occurrence.Kind.UNWINNABLE);
    }
    context.content.report(evidence);
  }

  /** Whether a trap is known, although not yet where it starts. */
  public boolean suspectsTrap() {
    return context.discoveries.hasProvisionalTrap();
  }
}
