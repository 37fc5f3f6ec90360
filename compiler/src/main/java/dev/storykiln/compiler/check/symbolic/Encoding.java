package dev.storykiln.compiler.check.symbolic;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.analysis.ControlFlow;
import dev.storykiln.compiler.check.analysis.Fragment;
import dev.storykiln.compiler.check.analysis.Plan;
import dev.storykiln.compiler.check.analysis.Slice;
import dev.storykiln.compiler.check.analysis.StateIds;
import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.limits.GaveUp;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Gives each bit of the state its level in the diagrams. Level 0 is at the top. */
final class Encoding {
  /** Relating two variables costs 2^width unless their bits alternate. */
  private static final int MAX_WIDTH_APART = 8;

  /** The levels that a state is made of. The others are for new values and dice. */
  final BitSet stateLevels = new BitSet();

  final BitSet externalLevels = new BitSet();
  final BitSet initialState = new BitSet();

  private final Map<Integer, Integer> flagLevels = new HashMap<>();
  private final Map<Integer, Lanes> variables = new HashMap<>();
  private int levels;

  /**
   * Where a variable's bits lie, highest first and a stride apart. Lane 0 holds its value, lane 1 a
   * new value, and the later lanes the dice that are rolled for it.
   */
  private record Lanes(int first, int stride, int planes, int width) {
    int[] levels(int lane, int count) {
      int[] levels = new int[count];
      Arrays.setAll(levels, bit -> first + (planes - 1 - bit) * stride + lane);
      return levels;
    }
  }

  Encoding(Plan plan) {
    State state = plan.story().state();
    Map<Integer, FlagSymbol> flags = new LinkedHashMap<>();
    for (FlagSymbol flag : state.flags()) {
      if (plan.slice().tracks(flag)) {
        flags.put(flag.index(), flag);
      }
    }
    for (FlagSymbol mark : plan.tally().marks().values()) {
      flags.put(mark.index(), mark);
    }
    Set<Integer> items = new LinkedHashSet<>(new TreeSet<>(flags.keySet()));
    for (VariableSymbol variable : state.variables()) {
      items.add(~variable.index());
    }
    // What only the game writes, or nothing does, goes on top.
    plan.variableOrder().forEach(items::remove);
    items.addAll(plan.variableOrder());
    int[] rolls = new int[state.variables().size()];
    Map<Integer, Set<Integer>> related = new HashMap<>();
    survey(plan, rolls, related);
    for (int item : items) {
      if (item >= 0) {
        place(Objects.requireNonNull(flags.get(item)));
      } else if (!variables.containsKey(~item)) {
        place(related.getOrDefault(~item, Set.of(~item)), rolls, plan);
      }
    }
    markExternals(state, plan.slice());
  }

  int levels() {
    return levels;
  }

  int level(FlagSymbol flag) {
    return Objects.requireNonNull(flagLevels.get(flag.index()));
  }

  /** Lowest bit first, as are all lists of levels. */
  int[] value(VariableSymbol variable) {
    return lanes(variable).levels(0, lanes(variable).width());
  }

  int[] newValue(VariableSymbol variable) {
    return lanes(variable).levels(1, lanes(variable).width());
  }

  /** The levels for one of the rolls in an assignment to a variable. */
  int[] roll(VariableSymbol variable, int number, int width) {
    return lanes(variable).levels(2 + number, width);
  }

  /** The levels that hold those of some {@link StateIds} that are tracked. */
  BitSet levelsOf(Collection<Integer> items) {
    BitSet held = new BitSet();
    for (int item : items) {
      if (item < 0) {
        Lanes lanes = Objects.requireNonNull(variables.get(~item));
        held.or(toSet(lanes.levels(0, lanes.width())));
      } else if (flagLevels.containsKey(item)) {
        held.set(flagLevels.get(item));
      }
    }
    held.and(stateLevels);
    return held;
  }

  static BitSet toSet(int[] levels) {
    BitSet set = new BitSet();
    for (int level : levels) {
      set.set(level);
    }
    return set;
  }

  private Lanes lanes(VariableSymbol variable) {
    return Objects.requireNonNull(variables.get(variable.index()));
  }

  private static void survey(Plan plan, int[] rolls, Map<Integer, Set<Integer>> related) {
    List<Expression> conditions = new ArrayList<>();
    if (plan.story().about().goal() != null) {
      conditions.add(plan.story().about().goal());
    }
    for (ControlFlow.Arc arc : plan.flow().arcs) {
      if (arc.action() instanceof Action.Update action) {
        Statement.Assign assign = action.statement();
        int index = assign.variable().index();
        rolls[index] = Math.max(rolls[index], Sums.rolls(assign.value()));
        Set<Integer> group = wide(StateIds.read(assign.value()), plan);
        // Its dice lie beside it, and are as wide as their bounds.
        if (isWide(index, plan) || (rolls[index] > 0 && !group.isEmpty())) {
          group.add(index);
        }
        relate(group, related);
      } else {
        conditions.addAll(arc.action().expressions());
      }
    }
    for (Expression condition : conditions) {
      for (Expression part : Trees.parts(condition)) {
        if (part instanceof Condition.Compare) {
          relate(wide(StateIds.read(part), plan), related);
        }
      }
    }
  }

  /** The indices of the wide ones among some variables' items. */
  private static Set<Integer> wide(Set<Integer> items, Plan plan) {
    Set<Integer> wide = new TreeSet<>();
    for (int item : items) {
      if (isWide(~item, plan)) {
        wide.add(~item);
      }
    }
    return wide;
  }

  private static boolean isWide(int index, Plan plan) {
    return plan.widths().of(plan.story().state().variables().get(index)) > MAX_WIDTH_APART;
  }

  private static void relate(Set<Integer> indices, Map<Integer, Set<Integer>> related) {
    Set<Integer> group = new TreeSet<>();
    for (int index : indices) {
      group.addAll(related.getOrDefault(index, Set.of(index)));
    }
    for (int index : group) {
      related.put(index, group);
    }
  }

  private void place(FlagSymbol flag) {
    int level = take(1);
    flagLevels.put(flag.index(), level);
    stateLevels.set(level);
    initialState.set(level, flag.initial());
  }

  private void place(Set<Integer> group, int[] rolls, Plan plan) {
    List<VariableSymbol> all = plan.story().state().variables();
    int stride = 0;
    int planes = 0;
    for (int index : group) {
      stride += 2 + rolls[index];
      planes = Math.max(planes, rolls[index] > 0 ? Long.SIZE : plan.widths().of(all.get(index)));
    }
    int first = take((long) stride * planes);
    for (int index : group) {
      VariableSymbol variable = all.get(index);
      variables.put(index, new Lanes(first, stride, planes, plan.widths().of(variable)));
      first += 2 + rolls[index];
      int[] value = plan.slice().tracks(variable) ? value(variable) : new int[0];
      for (int bit = 0; bit < value.length; bit++) {
        stateLevels.set(value[bit]);
        initialState.set(value[bit], (Fragment.initial(variable) >> bit & 1) == 1);
      }
    }
  }

  private int take(long count) {
    if (levels + count > Diagrams.MAX_LEVELS) {
      throw new GaveUp("it has too many flags and variables");
    }
    levels += (int) count;
    return levels - (int) count;
  }

  private void markExternals(State state, Slice slice) {
    for (FlagSymbol flag : state.externalFlags()) {
      if (slice.tracks(flag)) {
        externalLevels.set(level(flag));
      }
    }
    for (State.External external : state.externalVariables()) {
      externalLevels.or(toSet(value(external.variable())));
    }
  }
}
