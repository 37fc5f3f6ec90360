package dev.storykiln.compiler.check;

import static dev.storykiln.compiler.check.Diagrams.FALSE;
import static dev.storykiln.compiler.check.Diagrams.TRUE;

import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Flag;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the most treasure that one playthrough can hold.
 *
 * <p>A running total would tie every chest to every other in the diagrams. Instead each find gets a
 * flag of its own, and the most is the heaviest of the reachable states. The total itself is
 * tracked only if a find can be repeated a few times, or the story does more than add to it.
 */
final class Treasure {
  private final StoryIr story;
  private final Variable counter;
  private final Budget budget;
  private final Ledger ledger;
  private final Tally tally = Tally.none();
  private final Map<Flag, BigInteger> amounts = new LinkedHashMap<>();

  private Treasure(StoryIr story, Variable counter, Budget budget, Ledger ledger) {
    this.story = story;
    this.counter = counter;
    this.budget = budget;
    this.ledger = ledger;
  }

  static void count(StoryIr story, Budget budget, Ledger ledger) {
    for (Variable variable : story.state().variables()) {
      if (story.about().format().equals("adventure") && variable.name().equals("treasures")) {
        new Treasure(story, variable, budget, ledger).count();
      }
    }
  }

  private void count() {
    About.Total total = story.about().treasureTotal();
    if (markFinds()) {
      if (amounts.isEmpty() && total == null) {
        return;
      }
      Exploration search = explore(tally);
      List<Graph.Edge> repeatable = repeatableFinds(search);
      if (findFarms(search, repeatable)) {
        return;
      }
      if (total != null && repeatable.isEmpty()) {
        Map<Integer, BigInteger> weights = new HashMap<>();
        amounts.forEach(
            (mark, amount) -> weights.put(search.semantics.encoding.level(mark), amount));
        compare(total, search, weights);
        return;
      }
    }
    if (total != null) {
      Exploration search = explore(new Tally(new IdentityHashMap<>(), counter));
      int[] levels = search.semantics.encoding.value(counter);
      Map<Integer, BigInteger> weights = new HashMap<>();
      for (int bit = 0; bit < levels.length; bit++) {
        BigInteger weight = BigInteger.ONE.shiftLeft(bit);
        weights.put(levels[bit], bit == levels.length - 1 ? weight.negate() : weight);
      }
      compare(total, search, weights);
    }
  }

  private Exploration explore(Tally wanted) {
    return Exploration.full(Plan.of(story, wanted), budget, narrower -> {});
  }

  /** Tells whether all that ever happens to the counter is that it gains fixed amounts. */
  private boolean markFinds() {
    for (Statement.Assign assign : Syntax.assignments(story)) {
      if (assign.variable().index() != counter.index()) {
        continue;
      }
      List<Syntax.Term> step = Syntax.step(assign);
      if (step == null
          || step.size() != 1
          || step.get(0).subtracted()
          || !(step.get(0).value() instanceof Value.Constant amount && amount.number() > 0)) {
        return false;
      }
      int index = story.state().flags().size() + amounts.size();
      Flag mark = new Flag(index, Key.of("found"), false, assign.span());
      tally.marks().put(assign, mark);
      amounts.put(mark, BigInteger.valueOf(amount.number()));
    }
    return story.state().externalVariables().stream()
        .noneMatch(external -> external.variable().index() == counter.index());
  }

  private List<Graph.Edge> repeatableFinds(Exploration search) {
    List<Graph.Edge> repeatable = new ArrayList<>();
    for (Graph.Node node : search.nodes) {
      for (Graph.Edge edge : search.graph.known(node)) {
        Flag mark = markOn(edge);
        if (mark != null) {
          int marked = search.sets.literal(search.semantics.encoding.level(mark), true);
          if (search.sets.and(search.reached.at(node), marked) != FALSE) {
            repeatable.add(edge);
          }
        }
      }
    }
    return repeatable;
  }

  private @Nullable Flag markOn(Graph.Edge edge) {
    if (edge.action() instanceof Action.SetFlags flags) {
      Flag last = flags.statements().get(flags.statements().size() - 1).flag();
      return amounts.containsKey(last) ? last : null;
    }
    return null;
  }

  private boolean findFarms(Exploration search, List<Graph.Edge> repeatable) {
    boolean found = false;
    for (Graph.Edge find : repeatable) {
      int endless = endlessly(search, find);
      if (endless != FALSE) {
        found = true;
        Spread onward =
            search.reached.leadingTo(
                node -> node.isScreen() ? TRUE : FALSE, edge -> !edge.from().isScreen());
        Route route = new Route(search, find.from(), endless).through(find, onward);
        ledger.add(
            new Finding(
                Finding.Kind.TREASURE_FARM,
                route.location(),
                "",
                "this treasure can be collected again and again",
                Objects.requireNonNull(markOn(find)).span(),
                route.walkthrough()));
      }
    }
    return found;
  }

  /** The states from which one playthrough can take an edge, and then again, without end. */
  private static int endlessly(Exploration search, Graph.Edge find) {
    int states = search.reached.at(find.from());
    while (true) {
      int target = states;
      Spread back =
          search.reached.leadingTo(
              node -> node.index == find.from().index ? target : FALSE,
              edge -> !(edge.action() instanceof Action.Reset));
      int again = search.semantics.of(find.arc()).before(back.at(find.to()), search.sets);
      states = search.sets.and(states, again);
      if (states == target) {
        return states;
      }
    }
  }

  private void compare(About.Total total, Exploration search, Map<Integer, BigInteger> weights) {
    int anywhere = FALSE;
    for (Graph.Node screen : search.screens) {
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
    for (Graph.Node screen : search.screens) {
      earliest.offer(most, screen, state);
    }
    Route route =
        new Route(search, Objects.requireNonNull(earliest.byCause.get(most)).node(), state);
    String message =
        "the most that one playthrough can collect is " + most + ", not " + total.amount();
    ledger.add(
        new Finding(
            Finding.Kind.TREASURE_TOTAL,
            route.location(),
            "",
            message,
            total.span(),
            route.walkthrough()));
  }
}
