package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.ControlFlow;
import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Slice;
import dev.storykiln.compiler.check.bdd.BitVectors;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of a story's actions and menus as sets of states, each worked out when first used.
 */
final class Semantics {
  /**
   * What a menu does.
   *
   * @param offered for each choice, the states that offer it
   * @param guards for each choice, the states in which its own condition holds
   */
  record Offers(List<Integer> offered, List<Integer> guards) {}

  final Diagrams sets;
  final Encoding encoding;

  private final Plan plan;
  private final BitVectors integers;
  private final @Nullable Transition[] transitions;
  private final @Nullable Offers[] menus;
  private final int goal;
  private final CareSets careSets;

  Semantics(Plan plan, Budget budget) {
    this.plan = plan;
    encoding = new Encoding(plan);
    sets = new Diagrams(encoding.levels(), budget);
    integers = new BitVectors(sets);
    transitions = new Transition[plan.flow().arcs.size()];
    menus = new Offers[plan.story().menus().size()];
    careSets = new CareSets(plan.flow(), sets, encoding);
    Condition written = plan.story().about().goal();
    goal = written == null ? FALSE : test(written, true, TRUE).guard();
  }

  int only(BitSet state) {
    return sets.only(state, encoding.stateLevels);
  }

  /** The states in which a menu's screen is an ending. */
  int ending(Menu menu) {
    if (menu.choices().isEmpty() || menu.ending() != Menu.EndingKind.UNMARKED) {
      return TRUE;
    }
    int ending = sets.or(goal, lost(menu));
    for (int i = 0; i < menu.choices().size(); i++) {
      if (menu.choices().get(i).restarts()) {
        ending = sets.or(ending, offers(menu).offered().get(i));
      }
    }
    return ending;
  }

  int winning(Menu menu) {
    if (menu.ending() == Menu.EndingKind.LOSE) {
      return FALSE;
    }
    return sets.without(plan.story().about().goal() == null ? ending(menu) : goal, lost(menu));
  }

  /** The states in which health has run out. */
  private int lost(Menu menu) {
    State.Gauge gauge = plan.story().state().health();
    // Where no guard reads the gauge, the search has not kept its value.
    if (gauge == null || menu.choices().stream().allMatch(choice -> choice.guard().isNever())) {
      return FALSE;
    }
    return test(gauge.isEmpty(), true, TRUE).guard();
  }

  /** A search must have shown the menu. */
  Offers offers(Menu menu) {
    return Objects.requireNonNull(menus[menu.index()]);
  }

  /** Makes an arc's transition right for these states, as well as for all earlier ones. */
  Transition prepare(ControlFlow.Arc arc, int states) {
    if (careSets.admit(arc, states)) {
      int dying = sets.cube(encoding.levelsOf(plan.liveness().dying(arc)));
      transitions[arc.index()] = workOut(arc.action(), careSets.care(arc)).dropping(dying);
    }
    return of(arc);
  }

  /** The arc must have been prepared. */
  Transition of(ControlFlow.Arc arc) {
    Transition transition = Objects.requireNonNull(transitions[arc.index()]);
    if (arc.action() instanceof Action.TakeChoice choose) {
      // Its menu may have been worked out again since.
      int offered = offers(choose.menu()).offered().get(choose.place());
      return Transition.test(offered, List.of()).dropping(transition.dropped());
    }
    return transition;
  }

  private Transition show(Menu menu, int care) {
    Evaluation evaluation = new Evaluation(sets, encoding, care);
    List<Integer> offered = new ArrayList<>();
    List<Integer> guards = new ArrayList<>();
    // Entry n: the states in which more than n of the guards so far hold.
    int[] moreThan = new int[menu.limit() < menu.choices().size() ? menu.limit() : 0];
    for (Choice choice : menu.choices()) {
      int room = moreThan.length == 0 ? TRUE : sets.not(moreThan[moreThan.length - 1]);
      int guard = evaluation.holds(known(choice.guard()), room);
      guards.add(guard);
      offered.add(sets.and(room, guard));
      for (int n = moreThan.length - 1; n >= 0; n--) {
        moreThan[n] = sets.or(moreThan[n], n == 0 ? guard : sets.and(moreThan[n - 1], guard));
      }
    }
    menus[menu.index()] = new Offers(offered, guards);
    return Transition.test(evaluation.succeeds(), evaluation.failures);
  }

  /** The terms of a guard that are not left open. The whole holds in no more states than they. */
  private Condition known(Condition guard) {
    return plan.slice().isOpen(guard)
        ? Condition.all(
            guard.conjuncts().stream().filter(term -> !plan.slice().isOpen(term)).toList())
        : guard;
  }

  private Transition workOut(Action action, int care) {
    if (action instanceof Action.Test test) {
      return plan.slice().isOpen(test.condition())
          ? Transition.test(TRUE, List.of())
          : test(test.condition(), test.wanted(), care);
    } else if (action instanceof Action.Show show) {
      return show(show.menu(), care);
    } else if (action instanceof Action.Update assign) {
      return assign(assign.statement(), care);
    } else if (action instanceof Action.GameWritesFlag write) {
      return Transition.write(sets.literal(encoding.level(write.flag()), true), TRUE);
    } else if (action instanceof Action.GameWritesVariable write) {
      int[] levels = encoding.value(write.external().variable());
      Range range = write.external().range();
      return Transition.write(
          sets.cube(Encoding.toSet(levels)),
          integers.within(
              integers.stored(levels),
              BitVectors.constant(range.min()),
              BitVectors.constant(range.max())));
    }
    BitSet levels = new BitSet();
    BitSet values = new BitSet();
    if (action instanceof Action.SetFlags flags) {
      for (Statement.SetFlag set : flags.statements()) {
        levels.set(encoding.level(set.flag()));
        values.set(encoding.level(set.flag()), set.value());
      }
    } else if (action instanceof Action.ResetState) {
      levels.or(encoding.stateLevels);
      levels.andNot(encoding.externalLevels);
      values.or(encoding.initialState);
    } else if (!onlyMovesOn(action)) {
      throw new IllegalArgumentException("no transition for " + action.getClass().getSimpleName());
    }
    return Transition.write(sets.cube(levels), sets.only(values, levels));
  }

  /** A choice's guard is added by {@link #of}. */
  private static boolean onlyMovesOn(Action action) {
    return action instanceof Action.Pass
        || action instanceof Action.CountedJump
        || action instanceof Action.PushCall
        || action instanceof Action.PopCall
        || action instanceof Action.TakeChoice;
  }

  private Transition test(Condition condition, boolean wanted, int care) {
    Evaluation evaluation = new Evaluation(sets, encoding, care);
    int holds = evaluation.holds(condition, TRUE);
    return Transition.test(
        sets.and(evaluation.succeeds(), wanted ? holds : sets.not(holds)), evaluation.failures);
  }

  private Transition assign(Statement.Assign assign, int care) {
    Evaluation evaluation = new Evaluation(sets, encoding, care);
    VariableSymbol variable = assign.variable();
    if (!plan.slice().tracks(variable)) {
      for (Slice.Probe probe : plan.slice().probes(assign.value())) {
        evaluation.probe(probe, assign);
      }
      return withDice(evaluation, TRUE, TRUE, Transition.write(TRUE, TRUE));
    }
    int[] value = clampAndFold(evaluation.value(assign.value(), assign), variable);
    int[] levels = encoding.value(variable);
    int[] newLevels = encoding.newValue(variable);
    int[] newValue = integers.stored(newLevels);
    Transition copy =
        new Transition(
            TRUE,
            sets.cube(Encoding.toSet(levels)),
            integers.equal(integers.stored(levels), newValue),
            sets.cube(Encoding.toSet(newLevels)),
            TRUE,
            Transition.Hazards.NONE);
    return withDice(
        evaluation, integers.equal(newValue, value), integers.fits(value, levels.length), copy);
  }

  private Transition withDice(Evaluation evaluation, int stores, int fits, Transition copy) {
    int dice = Transition.Hazards.dice(evaluation.rolls, sets);
    int outcomes = sets.and(evaluation.succeeds(), stores);
    int tooWide = sets.exists(sets.without(evaluation.succeeds(), fits), dice);
    return new Transition(
        sets.exists(outcomes, dice),
        copy.changed(),
        copy.result(),
        copy.scratch(),
        TRUE,
        new Transition.Hazards(evaluation.failures, evaluation.rolls, outcomes, tooWide));
  }

  private int[] clampAndFold(int[] result, VariableSymbol variable) {
    int[] value = variable.bounds().isAll() ? result : integers.clamp(result, variable.bounds());
    Slice.Fold fold = plan.slice().fold(variable);
    if (fold == null) {
      return value;
    }
    int[] start = BitVectors.constant(fold.start());
    int[] beyond = integers.apply(value, Value.Operator.SUBTRACT, start);
    int[] phase =
        integers.apply(beyond, Value.Operator.REMAINDER, BitVectors.constant(fold.period()));
    Condition.Relation past =
        fold.start() > 0 ? Condition.Relation.GREATER : Condition.Relation.LESS;
    return integers.ifThenElse(
        integers.compare(value, past, start),
        integers.apply(start, Value.Operator.ADD, phase),
        value);
  }
}
