package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;

import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Tally;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.StoryIr;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds the most treasure that one playthrough can hold.
 *
 * <p>A running total would tie every chest to every other in the diagrams. Instead each find gets a
 * flag of its own, and the most is the heaviest of the reachable states. The total itself is
 * tracked only if a find can be repeated a few times, or the story does more than add to it.
 */
final class TreasureTotal {
  private final StoryIr story;
  private final Treasure treasure;
  private final Evidence evidence;

  TreasureTotal(StoryIr story, Treasure treasure, Evidence evidence) {
    this.story = story;
    this.treasure = treasure;
    this.evidence = evidence;
  }

  /** Compares the most with the total that the story states. It gives up if there is no most. */
  void verify(About.Total total, Budget budget) {
    Map<Integer, BigInteger> weights = new HashMap<>();
    List<Treasure.Find> all = treasure.finds();
    if (treasure.storyKeepsCount && all.stream().allMatch(find -> find.amount() > 0)) {
      Tally tally = Tally.none();
      all.forEach(find -> tally.marks().put(find.assign(), find.mark()));
      Exploration search = Exploration.full(Plan.of(story, tally, budget), budget, narrower -> {});
      if (search.screens.stream().noneMatch(screen -> repeatsAFind(screen, search))) {
        for (Treasure.Find find : all) {
          weights.put(
              search.semantics.encoding.level(find.mark()), BigInteger.valueOf(find.amount()));
        }
        compare(total, search, weights);
        return;
      }
    }
    Tally exact = new Tally(new IdentityHashMap<>(), total.variable());
    Exploration search = Exploration.full(Plan.of(story, exact, budget), budget, narrower -> {});
    int[] levels = search.semantics.encoding.value(total.variable());
    for (int bit = 0; bit < levels.length; bit++) {
      BigInteger weight = BigInteger.ONE.shiftLeft(bit);
      weights.put(levels[bit], bit == levels.length - 1 ? weight.negate() : weight);
    }
    compare(total, search, weights);
  }

  private boolean repeatsAFind(Unfolding.Node screen, Exploration search) {
    List<Choice> choices = screen.menu().choices();
    for (int i = 0; i < choices.size(); i++) {
      for (Treasure.Find find : treasure.finds(choices.get(i))) {
        int marked = search.sets.literal(search.semantics.encoding.level(find.mark()), true);
        int again =
            search.sets.and(marked, search.semantics.offers(screen.menu()).offered().get(i));
        if (search.sets.and(search.reached.at(screen), again) != FALSE) {
          return true;
        }
      }
    }
    return false;
  }

  private void compare(About.Total total, Exploration search, Map<Integer, BigInteger> weights) {
    int anywhere = FALSE;
    for (Unfolding.Node screen : search.screens) {
      anywhere = search.sets.or(anywhere, search.reached.at(screen));
    }
    if (anywhere == FALSE) {
      return;
    }
    BitSet richest = search.sets.heaviest(anywhere, weights);
    BigInteger most =
        richest.stream()
            .mapToObj(level -> weights.getOrDefault(level, BigInteger.ZERO))
            .reduce(BigInteger.ZERO, BigInteger::add);
    if (most.equals(BigInteger.valueOf(total.amount()))) {
      return;
    }
    Witness.Earliest<BigInteger> earliest = new Witness.Earliest<>(search);
    int state = search.semantics.only(richest);
    search.screens.forEach(screen -> earliest.offer(most, screen, state));
    TraceBuilder route =
        new TraceBuilder(search, Objects.requireNonNull(earliest.byCause.get(most)).node(), state);
    String message =
        "the most that one playthrough can collect is " + most + ", not " + total.amount();
    evidence.add(
        new Finding(
            Finding.Kind.TREASURE_TOTAL,
            route.location(),
            "",
            message,
            total.span(),
            route.trace()));
  }
}
