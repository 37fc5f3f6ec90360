package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a story that can change where play goes or make it fail. The rest, such as a score
 * that only text shows, is left out of the state.
 */
public final class Slice {
  /** Beyond this, doubles are too coarse to say where a counter stops mattering. */
  private static final double MAX_THRESHOLD = 1e12;

  private static final long MAX_PERIOD = 10_000;

  /**
   * Makes a counter finite without changing any condition on it.
   *
   * @param start from here on, away from zero, values a period apart are one state
   */
  public record Fold(long start, long period) {}

  /** A part of a value that must be worked out, although the value itself does not matter. */
  public record Probe(Value value, boolean divisor) {}

  /** A statement, and the {@code If} that it stands in. */
  private record Nested(Statement statement, @Nullable Nested parent) {}

  /** How a variable is written and read. */
  private static final class Usage {
    final List<Nested> writes = new ArrayList<>();
    boolean matters;

    double threshold;
    long period = 1;
    Extents.Extent steps = Extents.Extent.ZERO;
  }

  private final Extents extents;
  private final Extents finiteExtents;
  private final Usage[] usages;
  private final Map<Integer, List<Nested>> flagWrites = new HashMap<>();
  private final BitSet flags = new BitSet();
  private final Set<Statement> kept = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Nested> needed = new ArrayDeque<>();

  private final Set<VariableSymbol> open;

  public Slice(StoryIr story, Tally tally, Set<VariableSymbol> open, Budget budget) {
    this.open = open;
    extents = new Extents(story, 0x1p64, budget);
    finiteExtents = new Extents(story, Extents.REPETITIONS, budget);
    usages = new Usage[story.state().variables().size()];
    Arrays.setAll(usages, i -> new Usage());
    for (List<Statement> body : story.bodies()) {
      index(body, null, tally);
    }
    for (State.External external : story.state().externalVariables()) {
      usage(external.variable()).threshold = Extents.Extent.of(external.range()).magnitude();
    }
    for (Menu menu : story.menus()) {
      for (Choice choice : menu.choices()) {
        read(choice.guard());
      }
    }
    if (story.about().goal() != null) {
      read(story.about().goal());
    }
    if (tally.exact() != null) {
      read(new Value.Read(tally.exact()));
    }
    Set<Nested> done = Collections.newSetFromMap(new IdentityHashMap<>());
    while (!needed.isEmpty()) {
      budget.check();
      Nested nested = needed.remove();
      if (done.add(nested)) {
        keep(nested);
      }
    }
  }

  public boolean keeps(Statement statement) {
    return kept.contains(statement);
  }

  public boolean tracks(FlagSymbol flag) {
    return flags.get(flag.index());
  }

  public boolean tracks(VariableSymbol variable) {
    return usage(variable).matters;
  }

  /** Whether it has a comparison that is left open. One that may fail never is. */
  public boolean isOpen(Expression expression) {
    return !open.isEmpty()
        && Trees.parts(expression).stream()
            .anyMatch(
                part ->
                    part instanceof Condition.Compare compare
                        && !mayFail(compare)
                        && Trees.parts(compare).stream()
                            .anyMatch(
                                each ->
                                    each instanceof Value.Read read
                                        && open.contains(read.variable())));
  }

  public Extents extents() {
    return extents;
  }

  /** Null unless the variable moves one way only, and nothing needs its exact value. */
  public @Nullable Fold fold(VariableSymbol variable) {
    Usage usage = usage(variable);
    double threshold = Math.max(usage.threshold, Math.abs((double) Fragment.initial(variable)));
    boolean rises = usage.steps.high() > 0;
    boolean falls = usage.steps.low() < 0;
    if (rises == falls || threshold > MAX_THRESHOLD) {
      return null;
    }
    if (usage.period > 1 && !variable.bounds().isAll()) {
      return null;
    }
    long start = (long) threshold + 1;
    return new Fold(rises ? start : -start, usage.period);
  }

  /** What may fail or roll dice in a value, in the order that it runs. */
  public List<Probe> probes(Value value) {
    List<Probe> probes = new ArrayList<>();
    if (value instanceof Value.Roll
        || (value instanceof Value.Chain whole && finiteExtents.mayOverflow(whole))) {
      probes.add(new Probe(value, false));
    } else if (value instanceof Value.Chain chain) {
      probes.addAll(probes(chain.first()));
      for (Value.Operation operation : chain.operations()) {
        if (Sums.divides(operation) && extents.mayBeZero(operation.operand())) {
          probes.add(new Probe(operation.operand(), true));
        } else {
          probes.addAll(probes(operation.operand()));
        }
      }
    }
    return probes;
  }

  private void index(List<Statement> body, @Nullable Nested parent, Tally tally) {
    for (Statement statement : body) {
      Nested nested = new Nested(statement, parent);
      if (statement instanceof Statement.SetFlag set) {
        flagWrites.computeIfAbsent(set.flag().index(), flag -> new ArrayList<>()).add(nested);
      } else if (statement instanceof Statement.Assign assign) {
        usage(assign.variable()).writes.add(nested);
        if (!probes(assign.value()).isEmpty() || tally.marks().containsKey(assign)) {
          needed.add(new Nested(statement, parent));
        }
      } else if (statement instanceof Statement.If branch) {
        index(branch.then(), nested, tally);
        index(branch.otherwise(), nested, tally);
        if (mayFail(branch.condition())) {
          needed.add(nested);
        }
      } else if (!(statement instanceof Statement.Shown
          || (statement instanceof Statement.CallGame call && !call.function().required()))) {
        needed.add(nested);
      }
    }
  }

  public boolean mayFail(Condition condition) {
    for (Expression part : Trees.parts(condition)) {
      if (part instanceof Condition.Compare compare
          && !(probes(compare.left()).isEmpty() && probes(compare.right()).isEmpty())) {
        return true;
      }
    }
    return false;
  }

  private void keep(Nested nested) {
    kept.add(nested.statement());
    if (nested.parent() != null) {
      needed.add(nested.parent());
    }
    if (nested.statement() instanceof Statement.If branch) {
      read(branch.condition());
    } else if (nested.statement() instanceof Statement.Assign assign) {
      if (tracks(assign.variable())) {
        store(assign);
      } else {
        for (Probe probe : probes(assign.value())) {
          compare(probe.value(), probe.divisor() ? new Value.Constant(0) : probe.value());
        }
      }
    }
  }

  private void store(Statement.Assign assign) {
    List<Sums.Addend> step = Sums.step(assign);
    if (step == null || finiteExtents.mayOverflow((Value.Chain) assign.value())) {
      read(assign.value());
      return;
    }
    Usage usage = usage(assign.variable());
    usage.steps = usage.steps.join(extents.of(step));
    for (Sums.Addend term : step) {
      read(term.value());
    }
  }

  private void read(Condition condition) {
    for (Expression part : Trees.parts(condition)) {
      if (part instanceof Condition.IsSet isSet && !tracks(isSet.flag())) {
        flags.set(isSet.flag().index());
        needed.addAll(flagWrites.getOrDefault(isSet.flag().index(), List.of()));
      } else if (part instanceof Condition.Compare compare && !isOpen(compare)) {
        compare(compare.left(), compare.right());
        compare(compare.right(), compare.left());
      } else if (part instanceof Condition.Truthy) {
        throw Fragment.outside();
      }
    }
  }

  private void compare(Value side, Value other) {
    observe(side, extents.of(other).magnitude(), 1);
  }

  private void read(Value value) {
    observe(value, Double.POSITIVE_INFINITY, 1);
  }

  /**
   * Takes note of a value that, further from zero than a threshold, matters only by its sign and
   * its remainder by a period.
   */
  private void observe(Value value, double threshold, long period) {
    if (value instanceof Value.Read read) {
      Usage usage = track(read.variable());
      long common = BigInteger.valueOf(usage.period).gcd(BigInteger.valueOf(period)).longValue();
      long both = usage.period / common * period;
      usage.period = Math.min(both, MAX_PERIOD);
      usage.threshold =
          both > MAX_PERIOD ? Double.POSITIVE_INFINITY : Math.max(usage.threshold, threshold);
    } else if (value instanceof Value.Chain chain && !finiteExtents.mayOverflow(chain)) {
      observeChain(chain, threshold, period);
    } else {
      for (Expression operand : value.operands()) {
        if (!(operand instanceof Value part)) {
          throw Fragment.outside();
        }
        read(part);
      }
    }
  }

  /** Works back through a chain such as {@code $turns / 12 % 2}. */
  private void observeChain(Value.Chain chain, double threshold, long period) {
    double beyond = threshold;
    double cycle = (double) period;
    Value varying = chain.first();
    for (int i = chain.operations().size() - 1; i >= 0; i--) {
      Value.Operation operation = chain.operations().get(i);
      Value fixed = operation.operand();
      if (i == 0 && varying instanceof Value.Constant && !Sums.divides(operation)) {
        fixed = varying;
        varying = operation.operand();
      }
      double size =
          fixed instanceof Value.Constant constant ? Math.abs((double) constant.number()) : 0;
      if (size == 0) {
        read(fixed);
        beyond = Double.POSITIVE_INFINITY;
      } else if (operation.operator() == Value.Operator.REMAINDER) {
        beyond = 0;
        cycle = size;
      } else if (operation.operator() == Value.Operator.DIVIDE) {
        beyond = (beyond + 1) * size;
        cycle *= cycle > 1 ? size : 1;
      } else if (operation.operator() != Value.Operator.MULTIPLY) {
        beyond += size;
      }
    }
    observe(varying, beyond, (long) Math.min(cycle, MAX_PERIOD + 1.0));
  }

  private Usage track(VariableSymbol variable) {
    Usage usage = usage(variable);
    if (!usage.matters) {
      usage.matters = true;
      needed.addAll(usage.writes);
    }
    return usage;
  }

  private Usage usage(VariableSymbol variable) {
    return usages[variable.index()];
  }
}
