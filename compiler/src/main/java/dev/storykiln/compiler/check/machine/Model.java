package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.analysis.Extents;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Literals;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** All that is worked out once about a story, for machines of any precision. */
public final class Model {

  private static final long SMALL = 12;
  private static final long LONGEST_PERIOD = 10_000;

  public final FlatCode code;
  public final StoryIr story;
  final LiveState live;
  final Removals removals;
  final StringGrowth strings;
  final Summaries summaries;
  final List<VariableSymbol> registers;
  final boolean countsChoices;

  /** The indices of the flags that are clear whenever they are read. */
  final BitSet freshFlags;

  /** By a variable's index: how far from zero its value is likely to matter. */
  final long[] thresholds;

  /** By a variable's index: beyond that, the modulus of the remainders that are taken of it. */
  final long[] periods;

  /** The same for all variables together, for those that get there through a call. */
  long commonPeriod = 1;

  /** The indices of the variables that note a turn, and the one that counts turns. */
  final BitSet stamps = new BitSet();

  int clock = -1;

  /** The addresses of the assignments that work a variable out from itself. */
  final BitSet feedback = new BitSet();

  /** In order: the numbers at which some comparison may turn, and the ends of all integers. */
  private final NavigableSet<Long> turningPoints =
      new TreeSet<>(
          List.of(
              Long.MIN_VALUE, (long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE, Long.MAX_VALUE));

  /** By a variable's index: all that it may hold, if it is only ever given constants. */
  private final Map<Integer, Range> constants = new HashMap<>();

  /** The indices of the variables that anything may write. */
  private final BitSet written = new BitSet();

  private final Map<Integer, Optional<Routine>> routines = new HashMap<>();

  /** By a site's index. */
  private final int[] causesOfCalls;

  private final Budget budget;
  private @Nullable Extents extents;

  public Model(StoryIr story, Budget budget) {
    this.story = story;
    this.budget = budget;
    code = new FlatCode(story, budget);
    live = new LiveState(code, budget);
    freshFlags = FreshChoices.of(code, budget);
    removals = new Removals(code);
    strings = new StringGrowth(this, budget);
    summaries = new Summaries(this, budget);
    registers =
        story.state().variables().stream()
            .filter(variable -> variable.storage() == VariableSymbol.Storage.REGISTER)
            .toList();
    countsChoices =
        Trees.expressions(story, Value.Apply.class).stream()
            .anyMatch(apply -> apply.builtin() == Builtin.CHOICE_COUNT);
    causesOfCalls = new int[story.sites().size()];
    thresholds = new long[story.state().variables().size()];
    periods = new long[thresholds.length];
    Arrays.fill(periods, 1);
    LongStream.rangeClosed(-SMALL, SMALL).forEach(turningPoints::add);
    for (int bits = 4; bits < Long.SIZE - 1; bits++) {
      Collections.addAll(turningPoints, 1L << bits, -1L << bits);
    }
    for (EntryPoint point : story.entryPoints()) {
      if (point.lastTurn() != null) {
        stamps.set(point.lastTurn().index());
      }
    }
    Trees.expressions(story, Condition.Compare.class)
        .forEach(compare -> noteConstants(compare, reads(compare)));
    Trees.expressions(story, Value.Chain.class).forEach(this::notePeriod);
    for (VariableSymbol variable : story.state().variables()) {
      if (variable.initial() instanceof Value.Constant first) {
        constants.put(variable.index(), new Range(first.number(), first.number()));
      }
    }
    Trees.expressions(story, Value.Address.class)
        .forEach(address -> mayHold(address.variable().index(), address.variable().bounds()));
    story
        .state()
        .externalVariables()
        .forEach(external -> mayHold(external.variable().index(), external.range()));
    for (int address = 0; address < code.size(); address++) {
      if (code.at(address) instanceof Statement.Assign assign) {
        note(assign, address);
      }
    }
    groupCalls();
  }

  /** The calls of one routine are entered together, but each of its recursive calls by itself. */
  private void groupCalls() {
    Map<Integer, Integer> byTarget = new HashMap<>();
    for (int address = 0; address < code.size(); address++) {
      if (code.at(address) instanceof Statement.Call call) {
        budget.tick();
        int target = code.block(call.target());
        Routine routine = routineAt(target);
        causesOfCalls[call.index()] =
            routine == null || routine.addresses().get(address)
                ? code.causes.of(call)
                : byTarget.computeIfAbsent(target, key -> code.causes.of(call));
      }
    }
  }

  /** What to track in order to enter a call, rather than step over it. */
  int cause(Statement.Call call) {
    return causesOfCalls[call.index()];
  }

  @Nullable Routine routineAt(int address) {
    return routines
        .computeIfAbsent(address, key -> Optional.ofNullable(Routine.at(address, code)))
        .orElse(null);
  }

  boolean isConstant(VariableSymbol global) {
    return !written.get(global.index());
  }

  /** Whether it may count a turn, which ages the stamps. */
  boolean passesTime(Routine routine) {
    return clock >= 0 && routine.writes().get(code.causes.of(code.variable(clock)));
  }

  int kinds(VariableSymbol variable) {
    return Literals.mask(variable.types());
  }

  /** Moves an interval's ends outwards to turning points, so that it cannot creep for ever. */
  Interval round(Interval value, Blame blame) {
    long low = Objects.requireNonNull(turningPoints.floor(value.low()));
    long high = Objects.requireNonNull(turningPoints.ceiling(value.high()));
    return low == value.low() && high == value.high()
        ? value
        : new Interval(
            low,
            high,
            value.modulus(),
            value.remainder(),
            value.drifts(),
            value.blame().and(blame));
  }

  /** Whether fewer than ten million assignments may make it overflow. */
  boolean mayOverflow(Value.Chain chain) {
    if (extents == null) {
      extents = new Extents(story, Extents.REPETITIONS, budget);
    }
    return extents.mayOverflow(chain);
  }

  /** A function that the story can do without is taken to be unbound, unless it has a range. */
  static boolean isBound(ExternalFunction function) {
    return function.required() || function.result() != null;
  }

  /** The integers that a global may ever hold. */
  Range range(VariableSymbol global) {
    return constants.getOrDefault(global.index(), global.bounds());
  }

  private void mayHold(int variable, Range more) {
    written.set(variable);
    constants.computeIfPresent(
        variable,
        (key, range) ->
            new Range(Math.min(range.min(), more.min()), Math.max(range.max(), more.max())));
  }

  private void note(Statement.Assign assign, int address) {
    int variable = assign.variable().index();
    Range bounds = assign.variable().bounds();
    mayHold(
        variable,
        assign.value() instanceof Value.Constant given
            ? new Range(bounds.clamp(given.number()), bounds.clamp(given.number()))
            : bounds);
    if (assign.value() instanceof Value.Constant) {
      noteConstants(assign.value(), List.of(variable));
    } else if (assign.value() instanceof Value.Read read) {
      clock = stamps.get(variable) ? read.variable().index() : clock;
    } else if (assign.value() instanceof Value.Chain
        || (assign.value() instanceof Value.Apply apply && apply.operands().size() > 1)) {
      feedback.set(
          address,
          reads(assign.value()).contains(variable) && mayRepeat(assign.variable(), address));
    }
  }

  /** Whether play can come back to an assignment without starting its variable afresh. */
  private boolean mayRepeat(VariableSymbol variable, int address) {
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(address));
    while (variable.storage() == VariableSymbol.Storage.LOCAL && !seen.get(address)) {
      budget.tick();
      if (pending.isEmpty()) {
        return false;
      }
      int at = pending.remove();
      boolean afresh =
          code.at(at) instanceof Statement.Assign assign
              && assign.variable().equals(variable)
              && !reads(assign.value()).contains(variable.index());
      for (int next : afresh ? new int[0] : code.successorsInCall(at)) {
        if (!seen.get(next)) {
          seen.set(next);
          pending.add(next);
        }
      }
    }
    return true;
  }

  private static List<Integer> reads(Expression expression) {
    return Trees.parts(expression).stream()
        .filter(Value.Read.class::isInstance)
        .map(read -> ((Value.Read) read).variable().index())
        .toList();
  }

  private void noteConstants(Expression expression, List<Integer> variables) {
    for (Expression part : Trees.parts(expression)) {
      if (part instanceof Value.Constant constant) {
        Collections.addAll(
            turningPoints, constant.number() - 1, constant.number(), constant.number() + 1);
        long size = (long) Math.abs((double) constant.number());
        variables.forEach(variable -> thresholds[variable] = Math.max(thresholds[variable], size));
      }
    }
  }

  private void notePeriod(Value.Chain chain) {
    long scale = 1;
    for (Value.Operation operation : chain.operations()) {
      if (operation.operand() instanceof Value.Constant constant
          && constant.number() > 0
          && constant.number() <= LONGEST_PERIOD) {
        long period = Math.min(scale * constant.number(), LONGEST_PERIOD + 1);
        if (operation.operator() == Value.Operator.REMAINDER) {
          reads(chain).forEach(variable -> periods[variable] = multiple(periods[variable], period));
          commonPeriod = multiple(commonPeriod, period);
        } else if (operation.operator() == Value.Operator.DIVIDE
            || operation.operator() == Value.Operator.WRAPPING_DIVIDE) {
          scale = period;
        }
      }
    }
  }

  /** The least common multiple, or the first if that is too long. */
  static long multiple(long first, long second) {
    long both =
        first / BigInteger.valueOf(first).gcd(BigInteger.valueOf(second)).longValue() * second;
    return both > LONGEST_PERIOD ? first : both;
  }
}
