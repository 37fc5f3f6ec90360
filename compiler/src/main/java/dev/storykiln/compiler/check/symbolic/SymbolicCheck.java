package dev.storykiln.compiler.check.symbolic;

import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Tally;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.StoryIr;
import org.jspecify.annotations.Nullable;

/** Checks a story with decision diagrams. What it decides, it decides exactly. */
public final class SymbolicCheck {
  /** A search with narrow variables that took no more work is kept to fall back on. */
  private static final long CHEAP_WORK = 2_000_000;

  private final StoryIr story;
  private final Budget budget;
  private final Evidence evidence;
  private final Treasure treasure;
  private final TreasureFarms farms;
  private @Nullable Plan plan;
  private @Nullable Exploration fallback;

  public SymbolicCheck(StoryIr story, Budget budget, Evidence evidence) {
    this.story = story;
    this.budget = budget;
    this.evidence = evidence;
    this.treasure = new Treasure(story);
    this.farms = new TreasureFarms(treasure, evidence);
  }

  /** Finds every fault but a wrong total of treasure, or gives up. */
  public void prove() {

    plan = Plan.of(story, Tally.none(), budget);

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

    farms.find(search);
  }

  /** Decides what {@link #prove} has left open about treasure, or gives up. */
  public void countTreasure() {
    if (farms.found()) {
      return;
    }
    About.Total total = story.about().treasureTotal();
    if (total == null) {
      farms.requireNoDoubt();
    } else {
      // A count that ends also rules out the farms that are in doubt.
      new TreasureTotal(story, treasure, evidence).verify(total, budget);
    }
  }

  /** Finds the faults that are a few moves from the start. */
  public void searchNearby() {
    if (plan != null) {

      findFaults(fallback != null ? fallback : Exploration.bounded(plan, budget));
    }
  }

  private void findFaults(Exploration search) {

    new StoryErrors(search, evidence).find();
    new DeadEnds(search, evidence).find();
  }
}
