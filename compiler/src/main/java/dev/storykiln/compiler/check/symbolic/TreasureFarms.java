package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.ControlFlow;
import dev.storykiln.compiler.check.analysis.Extents;
import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.check.evidence.Culprit;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the choices whose treasure one playthrough can collect without end. */
final class TreasureFarms {
  private final Treasure treasure;
  private final Evidence evidence;
  private boolean found;

  /** A choice that can be taken without end, for a gain that depends on dice or on a variable. */
  private @Nullable Choice doubtful;

  TreasureFarms(Treasure treasure, Evidence evidence) {
    this.treasure = treasure;
    this.evidence = evidence;
  }

  /** Takes a complete search. */
  void find(Exploration search) {
    if (!treasure.storyKeepsCount) {
      return;
    }
    BitSet cleared = clearedFlags(search.plan.flow());
    for (Unfolding.Node screen : search.screens) {
      for (Unfolding.Link link : search.graph.known(screen)) {
        if (link.action() instanceof Action.TakeChoice choose
            && change(choose.choice(), search).high() > 0
            && !isPlainlyOnce(choose.choice(), cleared)) {
          examine(choose.choice(), link, search);
        }
      }
    }
  }

  boolean found() {
    return found;
  }

  /** Gives up if some choice may be a farm, although none is known to be. */
  void requireNoDoubt() {
    if (doubtful != null) {
      throw new GaveUp(
          "the choice " + Culprit.name(doubtful) + " may add to the treasure without end");
    }
  }

  private void examine(Choice choice, Unfolding.Link link, Exploration search) {
    if (surelyLoses(link.action(), search)
        || repeating(link, way -> !surelyLoses(way.action(), search), search) == FALSE) {
      return;
    }
    Predicate<Unfolding.Link> lossless = way -> !mayLose(way.action(), search);
    int states = change(choice, search).low() > 0 ? repeating(link, lossless, search) : FALSE;
    if (states == FALSE) {
      doubtful = choice;
      return;
    }
    found = true;
    Fixpoint back = returningTo(link.from(), states, lossless, search);
    Fixpoint onward =
        search.reached.leadingTo(
            node -> node.isScreen() ? back.at(node) : FALSE, way -> !way.from().isScreen());
    TraceBuilder route = new TraceBuilder(search, link.from(), states).through(link, onward);
    evidence.add(
        new Finding(
            Finding.Kind.TREASURE_FARM,
            route.location(),
            choice.id(),
            "the treasure of " + Culprit.name(choice) + " can be collected without end",
            treasure.finds(choice).get(0).assign().span(),
            route.trace()));
  }

  /** A greatest fixpoint: the states from which a link leads round to one of those same states. */
  private static int repeating(
      Unfolding.Link link, Predicate<Unfolding.Link> along, Exploration search) {
    int states = search.reached.at(link.from());
    int previous = FALSE;
    while (states != previous && states != FALSE) {
      Fixpoint back = returningTo(link.from(), states, along, search);
      int again = search.semantics.of(link.arc()).preimage(back.at(link.to()), search.sets);
      previous = states;
      states = search.sets.and(states, again);
    }
    return states;
  }

  private static Fixpoint returningTo(
      Unfolding.Node screen, int states, Predicate<Unfolding.Link> along, Exploration search) {
    return search.reached.leadingTo(node -> node.index == screen.index ? states : FALSE, along);
  }

  /** What a choice adds to the treasure. One that sets it may add or take any amount. */
  private Extents.Extent change(Choice choice, Exploration search) {
    Extents.Extent sum = Extents.Extent.ZERO;
    for (Treasure.Find find : treasure.finds(choice)) {
      List<Sums.Addend> step = Sums.step(find.assign());
      if (step == null) {
        return Extents.Extent.of(Range.ALL);
      }
      sum = sum.apply(Value.Operator.ADD, search.plan.slice().extents().of(step));
    }
    return sum;
  }

  private boolean mayLose(Action action, Exploration search) {
    return action instanceof Action.ResetState
        || (action instanceof Action.TakeChoice choose
            && change(choose.choice(), search).low() < 0);
  }

  /** Setting the treasure to a constant counts, since it undoes whatever a round has gained. */
  private boolean surelyLoses(Action action, Exploration search) {
    if (action instanceof Action.TakeChoice choose) {
      return change(choose.choice(), search).high() < 0
          || treasure.finds(choose.choice()).stream()
              .anyMatch(find -> find.assign().value() instanceof Value.Constant);
    }
    return action instanceof Action.ResetState;
  }

  private static BitSet clearedFlags(ControlFlow flow) {
    BitSet cleared = new BitSet();
    for (ControlFlow.Arc arc : flow.arcs) {
      if (arc.action() instanceof Action.GameWritesFlag write) {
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
}
