package dev.storykiln.compiler.check.symbolic;

import dev.storykiln.compiler.check.analysis.Fragment;
import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Tally;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks a story with decision diagrams. What it decides, it decides exactly. */
public final class SymbolicCheck {
  /** A search with narrow variables that took no more work is kept to fall back on. */
  private static final long CHEAP_WORK = 2_000_000;

  /** A counter of no more bits is cheap enough to track. */
  private static final int NARROW = 5;

  private final StoryIr story;
  private final Budget budget;
  private final Evidence evidence;
  private final Treasure treasure;
  private @Nullable Plan plan;
  private @Nullable Exploration fallback;

  public SymbolicCheck(StoryIr story, Budget budget, Evidence evidence) {
    this.story = story;
    this.budget = budget;
    this.evidence = evidence;
    this.treasure = new Treasure(story, evidence);
  }

  /** Finds every fault but a wrong total of treasure, or gives up. */
  public void prove() {
    if (!Fragment.mayHold(story)) {
      throw Fragment.outside();
    }
    plan = Plan.of(story, Tally.none(), budget);
    budget.begin("exploring states");
    Exploration search =
        Exploration.full(
            plan, budget, narrow -> fallback = narrow.sets.work() < CHEAP_WORK ? narrow : fallback);
    if (search.isComplete()) {
      Unreached.find(search, evidence);
    }
    findFaults(search);
    if (!search.isComplete()) {
      throw new GaveUp("its calls can nest without end");
    }
    budget.begin("counting treasure");
    treasure.findFarms(search);
  }

  /** Tries for a proof that holds whatever the clocks say, since they multiply the states. */
  public void proveWithOpenClocks() {
    Plan whole = plan;
    if (whole == null) {
      return;
    }
    Set<VariableSymbol> clocks =
        story.state().variables().stream()
            .filter(
                variable ->
                    whole.slice().tracks(variable)
                        && whole.slice().fold(variable) != null
                        && whole.widths().of(variable) > NARROW)
            .collect(Collectors.toSet());
    if (!clocks.isEmpty()) {
      budget.begin("exploring states without the clock");
      new OpenProof(
              Exploration.full(
                  Plan.of(story, Tally.none(), clocks, budget), budget, narrower -> {}),
              evidence)
          .attempt();
    }
  }

  public void countTreasure() {
    treasure.count(budget);
  }

  /** Finds the faults that are a few moves from the start. */
  public void searchNearby() {
    if (plan != null) {
      budget.begin("searching near the start");
      findFaults(fallback != null ? fallback : Exploration.bounded(plan, budget));
    }
  }

  private void findFaults(Exploration search) {
    budget.begin("looking for dead ends");
    new StoryErrors(search, evidence).find();
    new DeadEnds(search, evidence).find();
  }
}
