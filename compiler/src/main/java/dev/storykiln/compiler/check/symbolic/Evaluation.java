package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.analysis.Fragment;
import dev.storykiln.compiler.check.analysis.Slice;
import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.check.bdd.BitVectors;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out expressions in every state at once, as the runtime would in one. */
final class Evaluation {
  /** The states, with their dice, in which the code at a span fails. */
  record Failure(Span span, int states) {}

  final List<Failure> failures = new ArrayList<>();

  /** The levels of each roll, in the order that they are made. */
  final List<int[]> rolls = new ArrayList<>();

  private final Diagrams sets;
  private final BitVectors integers;
  private final Encoding encoding;
  private final int care;
  private int succeeds = TRUE;

  /** Results are right only for the states in {@code care}. */
  Evaluation(Diagrams sets, Encoding encoding, int care) {
    this.care = care;
    this.sets = sets;
    this.integers = new BitVectors(sets);
    this.encoding = encoding;
  }

  /** Where nothing has failed so far, and every roll is one that the dice can give. */
  int succeeds() {
    return succeeds;
  }

  /** Where a condition holds. It can fail only in the states that get as far as {@code asked}. */
  int holds(Condition condition, int asked) {
    return condition.accept(new ConditionSets(asked));
  }

  /** Gives the states in which a condition holds. */
  private final class ConditionSets implements Condition.Visitor<Integer> {
    private final int asked;

    ConditionSets(int asked) {
      this.asked = asked;
    }

    @Override
    public Integer isSet(Condition.IsSet isSet) {
      return sets.literal(encoding.level(isSet.flag()), true);
    }

    @Override
    public Integer not(Condition.Not not) {
      return sets.not(holds(not.operand(), asked));
    }

    @Override
    public Integer all(Condition.All all) {
      return allAre(true, all.terms(), asked);
    }

    @Override
    public Integer any(Condition.Any any) {
      return sets.not(allAre(false, any.terms(), asked));
    }

    @Override
    public Integer compare(Condition.Compare compare) {
      Context context = new Context(compare.span(), asked, null);
      int[] left = value(compare.left(), context);
      return integers.compare(left, compare.relation(), value(compare.right(), context));
    }

    @Override
    public Integer truthy(Condition.Truthy truthy) {
      throw Fragment.outside();
    }
  }

  private int allAre(boolean wanted, List<Condition> terms, int asked) {
    int all = TRUE;
    for (Condition term : terms) {
      int holds = holds(term, term instanceof Condition.IsSet ? asked : sets.and(asked, all));
      all = sets.and(all, wanted ? holds : sets.not(holds));
    }
    return all;
  }

  /** Works out the value of an assignment, or a part of it. */
  int[] value(Value value, Statement.Assign assign) {
    return value(value, new Context(assign.span(), TRUE, assign.variable()));
  }

  void probe(Slice.Probe probe, Statement.Assign assign) {
    Context context = new Context(assign.span(), TRUE, assign.variable());
    int[] value = value(probe.value(), context);
    if (probe.divisor()) {
      failIfZero(value, context);
    }
  }

  private record Context(Span span, int asked, @Nullable VariableSymbol assigned) {}

  private int[] value(Value value, Context context) {
    return value.accept(new ValueBits(context));
  }

  /** Gives the bits of a value. */
  private final class ValueBits implements Value.Visitor<int[]> {
    private final Context context;

    ValueBits(Context context) {
      this.context = context;
    }

    @Override
    public int[] constant(Value.Constant constant) {
      return BitVectors.constant(constant.number());
    }

    @Override
    public int[] literal(Value.Literal literal) {
      throw Fragment.outside();
    }

    @Override
    public int[] read(Value.Read read) {
      if (!read.variable().isInteger()) {
        throw Fragment.outside();
      }
      return integers.orZero(care, integers.stored(encoding.value(read.variable())));
    }

    @Override
    public int[] address(Value.Address address) {
      throw Fragment.outside();
    }

    @Override
    public int[] roll(Value.Roll roll) {
      return rolled(value(roll.low(), context), value(roll.high(), context), context);
    }

    @Override
    public int[] chain(Value.Chain chain) {
      return chainBits(chain, context);
    }

    @Override
    public int[] select(Value.Select select) {
      throw Fragment.outside();
    }

    @Override
    public int[] apply(Value.Apply apply) {
      throw Fragment.outside();
    }
  }

  private int[] chainBits(Value.Chain chain, Context context) {
    int[] result = value(chain.first(), context);
    for (Value.Operation operation : chain.operations()) {
      int[] operand = value(operation.operand(), context);
      if (Sums.divides(operation)) {
        failIfZero(operand, context);
      }
      result = integers.apply(result, operation.operator(), operand);
      if (result.length > Long.SIZE) {
        fail(sets.not(integers.fits(result, Long.SIZE)), context);
        result = BitVectors.cut(result, Long.SIZE);
      }
    }
    return result;
  }

  private int[] rolled(int[] low, int[] high, Context context) {
    fail(integers.less(high, low), context);
    VariableSymbol assigned = Objects.requireNonNull(context.assigned());
    int[] levels = encoding.roll(assigned, rolls.size(), Math.max(low.length, high.length));
    rolls.add(levels);
    int[] result = integers.stored(levels);
    int possible = integers.within(result, low, high);
    succeeds = sets.and(succeeds, possible);
    return integers.orZero(sets.and(care, possible), result);
  }

  private void failIfZero(int[] divisor, Context context) {
    fail(integers.equal(divisor, BitVectors.constant(0)), context);
  }

  private void fail(int states, Context context) {
    int failing = sets.and(succeeds, sets.and(context.asked(), states));
    if (failing != FALSE) {
      failures.add(new Failure(context.span(), failing));
      succeeds = sets.without(succeeds, failing);
    }
  }
}
