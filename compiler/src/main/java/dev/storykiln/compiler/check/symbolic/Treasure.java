package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.ControlFlow;
import dev.storykiln.compiler.check.analysis.Extents;
import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.check.analysis.Tally;
import dev.storykiln.compiler.check.evidence.Culprit;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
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
final class Treasure {
  /** A choice's statement that adds a fixed amount, and the flag that records it. */
  private record Find(Choice choice, Statement.Assign assign, long amount, FlagSymbol mark) {}

  private final StoryIr story;
  private final Evidence evidence;
  private final Map<String, List<Find>> finds = new LinkedHashMap<>();
  private final boolean storyKeepsCount;
  private boolean onlyGains;
  private boolean hasFarm;

  Treasure(StoryIr story, Evidence evidence) {
    this.story = story;
    this.evidence = evidence;
    storyKeepsCount =
        story.about().treasure() != null
            && story.state().externalVariables().stream().noneMatch(e -> counts(e.variable()));
    onlyGains = storyKeepsCount;
    int mark = story.state().flags().size();
    for (Menu menu : story.menus()) {
      for (Choice choice : menu.choices()) {
        for (Statement statement : choice.body()) {
          if (statement instanceof Statement.Assign assign && counts(assign.variable())) {
            FlagSymbol flag = new FlagSymbol(mark++, Key.of("found"), false, assign.span());
            Find find = new Find(choice, assign, gain(assign), flag);
            onlyGains &= find.amount() > 0;
            finds.computeIfAbsent(choice.id(), id -> new ArrayList<>()).add(find);
          }
        }
      }
    }
  }

  private boolean counts(VariableSymbol variable) {
    return variable.equals(story.about().treasure());
  }

  /** 0 unless it adds a constant. */
  private static long gain(Statement.Assign assign) {
    List<Sums.Addend> step = Sums.step(assign);
    return step != null
            && step.size() == 1
            && !step.get(0).subtracted()
            && step.get(0).value() instanceof Value.Constant amount
        ? amount.number()
        : 0;
  }

  /** Takes a complete search. */
  void findFarms(Exploration search) {
    BitSet cleared = clearedFlags(search.plan.flow());
    for (Unfolding.Node screen : storyKeepsCount ? search.screens : List.<Unfolding.Node>of()) {
      for (Unfolding.Link link : search.graph.known(screen)) {
        if (link.action() instanceof Action.Choose choose) {
          List<Find> here = finds.get(choose.choice().id());
          if (here != null
              && change(choose.choice(), search).low() > 0
              && !isPlainlyOnce(choose.choice(), cleared)) {
            reportIfEndless(here.get(0), link, search);
          }
        }
      }
    }
  }

  /** What a choice adds to the treasure. One that sets it may add or take any amount. */
  private Extents.Extent change(Choice choice, Exploration search) {
    Extents.Extent sum = Extents.Extent.ZERO;
    for (Find find : finds.getOrDefault(choice.id(), List.of())) {
      List<Sums.Addend> step = Sums.step(find.assign());
      if (step == null) {
        return Extents.Extent.of(Range.ALL);
      }
      sum = sum.apply(Value.Operator.ADD, search.plan.slice().extents().of(step));
    }
    return sum;
  }

  private boolean mayLose(Action action, Exploration search) {
    return action instanceof Action.Reset
        || (action instanceof Action.Choose choose && change(choose.choice(), search).low() < 0);
  }

  /** Compares the most with the total that the story states, if it has both. */
  void count(Budget budget) {
    About.Total total = story.about().treasureTotal();
    if (total == null || hasFarm) {
      return;
    }
    Map<Integer, BigInteger> weights = new HashMap<>();
    if (onlyGains) {
      Tally tally = Tally.none();
      List<Find> all = finds.values().stream().flatMap(List::stream).toList();
      all.forEach(find -> tally.marks().put(find.assign(), find.mark()));
      Exploration search = Exploration.full(Plan.of(story, tally, budget), budget, narrower -> {});
      if (search.screens.stream().noneMatch(screen -> repeatsAFind(screen, search))) {
        for (Find find : all) {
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

  private static BitSet clearedFlags(ControlFlow flow) {
    BitSet cleared = new BitSet();
    for (ControlFlow.Arc arc : flow.arcs) {
      if (arc.action() instanceof Action.WriteFlag write) {
        cleared.set(write.flag().index());
      } else if (arc.action() instanceof Action.SetFlags flags) {
        flags.statements().stream()
            .filter(set -> !set.value())
            .forEach(set -> cleared.set(set.flag().index()));
      }
    }
    return cleared;
  }

  /** Whether it needs a flag to be clear that it sets for good. This only saves a search. */
  private static boolean isPlainlyOnce(Choice choice, BitSet cleared) {
    for (Condition term : choice.guard().conjuncts()) {
      if (term instanceof Condition.Not not
          && not.operand() instanceof Condition.IsSet isSet
          && !cleared.get(isSet.flag().index())
          && choice.body().contains(new Statement.SetFlag(isSet.flag(), true))) {
        return true;
      }
    }
    return false;
  }

  private void reportIfEndless(Find find, Unfolding.Link link, Exploration search) {
    int states = search.reached.at(link.from());
    int before = FALSE;
    // Keeps the states from which the choice leads back to a state that is kept.
    while (states != before && states != FALSE) {
      int target = states;
      Fixpoint back =
          search.reached.leadingTo(
              node -> node.index == link.from().index ? target : FALSE,
              way -> !mayLose(way.action(), search));
      int again = search.semantics.of(link.arc()).before(back.at(link.to()), search.sets);
      before = states;
      states = search.sets.and(states, again);
      if (states == before) {
        hasFarm = true;
        Fixpoint onward =
            search.reached.leadingTo(
                node -> node.isScreen() ? back.at(node) : FALSE, way -> !way.from().isScreen());
        TraceBuilder route = new TraceBuilder(search, link.from(), states).through(link, onward);
        String message =
            "the treasure of " + Culprit.name(find.choice()) + " can be collected without end";
        evidence.add(
            new Finding(
                Finding.Kind.TREASURE_FARM,
                route.location(),
                find.choice().id(),
                message,
                find.assign().span(),
                route.trace()));
      }
    }
  }

  private boolean repeatsAFind(Unfolding.Node screen, Exploration search) {
    List<Choice> choices = screen.menu().choices();
    for (int i = 0; i < choices.size(); i++) {
      for (Find find : finds.getOrDefault(choices.get(i).id(), List.of())) {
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
