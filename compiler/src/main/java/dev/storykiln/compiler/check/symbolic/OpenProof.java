package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Slice;
import dev.storykiln.compiler.check.analysis.Tally;
import dev.storykiln.compiler.check.analysis.Widths;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.spi.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Proves what it can from a search in which some conditions are left open. Play may have gone
 * either way at those, but no way to an ending counts on one. It finds no faults, since they need
 * not be real.
 */
public final class OpenProof {
  /** A counter of no more bits is cheap enough to track. */
  private static final int NARROW = 5;

  private final Exploration search;
  private final Slice slice;
  private final Diagrams sets;
  private final Evidence evidence;

  private OpenProof(Exploration search, Evidence evidence) {
    this.search = search;
    this.evidence = evidence;
    slice = search.plan.slice();
    sets = search.sets;
  }

  /** Tries for a proof that holds whatever the clocks say, since they multiply the states. */
  public static void withOpenClocks(StoryIr story, Budget budget, Evidence evidence) {
    Slice whole = new Slice(story, Tally.none(), Set.of(), budget);
    Widths widths = new Widths(story, whole);
    Set<VariableSymbol> clocks =
        story.state().variables().stream()
            .filter(
                variable ->
                    whole.tracks(variable)
                        && whole.fold(variable) != null
                        && widths.of(variable) > NARROW)
            .collect(Collectors.toSet());
    if (!clocks.isEmpty()) {
      budget.begin("exploring states without the clock");
      Plan plan = Plan.of(story, Tally.none(), clocks, budget);
      new OpenProof(Exploration.full(plan, budget, narrower -> {}), evidence).attempt();
    }
  }

  private void attempt() {
    if (!search.isComplete() || !isFaithful()) {
      return;
    }
    if (search.nodes.stream().noneMatch(this::mayFail) && stepsEnd()) {
      evidence.conclude(Verdict.Topic.RUNTIME_ERROR, "");
    }
    if (allScreensLeadTo(search.semantics::ending, link -> true)) {
      evidence.conclude(Verdict.Topic.STUCK, "");
      evidence.conclude(Verdict.Topic.TRAP, "");
      if (allScreensLeadTo(search.semantics::winning, link -> !link.action().choosesRestart())) {
        evidence.conclude(Verdict.Topic.UNWINNABLE, "");
      }
    }
  }

  /** Whether nothing that is open decides an ending, fills a menu or stands beside a failure. */
  private boolean isFaithful() {
    StoryIr story = search.plan.story();
    Condition goal = story.about().goal();
    State.Gauge gauge = story.state().health();
    for (Menu menu : story.menus()) {
      for (Choice choice : menu.choices()) {
        if (slice.isOpen(choice.guard())
            && (choice.restarts()
                || menu.limit() < menu.choices().size()
                || slice.mayFail(choice.guard()))) {
          return false;
        }
      }
    }
    return (goal == null || !slice.isOpen(goal))
        && (gauge == null || !slice.isOpen(gauge.isEmpty()))
        && search.plan.flow().arcs.stream()
            .noneMatch(
                arc ->
                    arc.action() instanceof Action.Test test
                        && slice.isOpen(test.condition())
                        && slice.mayFail(test.condition()));
  }

  private boolean mayFail(Unfolding.Node node) {
    return search.failures(node).stream()
        .anyMatch(failure -> sets.and(search.reached.at(node), failure.states()) != FALSE);
  }

  private boolean isOpen(Unfolding.Link link) {
    return link.action() instanceof Action.TakeChoice choose
        ? slice.isOpen(choose.choice().guard())
        : link.action() instanceof Action.Test test && slice.isOpen(test.condition());
  }

  /** Whether there is no loop at all between two screens. */
  private boolean stepsEnd() {
    Map<Unfolding.Node, Long> waysIn = new HashMap<>();
    Deque<Unfolding.Node> ready = new ArrayDeque<>();
    for (Unfolding.Node node : search.graph.nodes) {
      waysIn.put(node, node.in.stream().filter(link -> !link.from().isScreen()).count());
      if (Objects.requireNonNull(waysIn.get(node)) == 0) {
        ready.add(node);
      }
    }
    int ordered = 0;
    for (; !ready.isEmpty(); ordered++) {
      Unfolding.Node node = ready.remove();
      for (Unfolding.Link link :
          node.isScreen() ? List.<Unfolding.Link>of() : search.graph.known(node)) {
        if (waysIn.merge(link.to(), -1L, Long::sum) == 0) {
          ready.add(link.to());
        }
      }
    }
    return ordered == search.graph.nodes.size() && ordered < Step.MAX_JUMPS;
  }

  private boolean allScreensLeadTo(ToIntFunction<Menu> aim, Predicate<Unfolding.Link> along) {
    Fixpoint sure =
        search.reached.leadingTo(
            node -> node.isScreen() ? aim.applyAsInt(node.menu()) : FALSE,
            along.and(link -> !isOpen(link)));
    return search.screens.stream()
        .allMatch(
            screen ->
                sets.without(
                        search.reached.at(screen),
                        sets.or(sure.at(screen), search.semantics.ending(screen.menu())))
                    == FALSE);
  }
}
