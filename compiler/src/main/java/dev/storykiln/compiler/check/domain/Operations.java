package dev.storykiln.compiler.check.domain;

import dev.storykiln.compiler.interpreter.Calculator;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Operators;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ListTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The built-in operations on abstract values. The runtime's own code works them out: on the
 * operands if they are known, and otherwise on a sample of each kind that they may have.
 */
public final class Operations {
  /** What an operation gives, which is null if it surely fails. */
  public record Evaluated(@Nullable AbstractValue value, boolean mayFail) {}

  private record Calculation(Builtin builtin, List<AbstractValue> operands) {}

  private record SampledKinds(int kinds, boolean mayFail) {}

  private static final Map<Builtin, Condition.Relation> RELATIONS =
      Map.of(
          Builtin.EQUAL,
          Condition.Relation.EQUAL,
          Builtin.UNEQUAL,
          Condition.Relation.UNEQUAL,
          Builtin.LESS,
          Condition.Relation.LESS,
          Builtin.AT_MOST,
          Condition.Relation.AT_MOST,
          Builtin.GREATER,
          Condition.Relation.GREATER,
          Builtin.AT_LEAST,
          Condition.Relation.AT_LEAST);
  private static final Map<Builtin, Value.Operator> ARITHMETIC =
      Map.of(
          Builtin.ADD,
          Value.Operator.WRAPPING_ADD,
          Builtin.SUBTRACT,
          Value.Operator.WRAPPING_SUBTRACT,
          Builtin.MULTIPLY,
          Value.Operator.WRAPPING_MULTIPLY);
  private static final Set<Builtin> KEEP_INTEGERS =
      EnumSet.of(Builtin.TO_INT, Builtin.FLOOR, Builtin.CEILING, Builtin.REQUIRE_INT);
  private static final int MOST_REMEMBERED = 50_000;
  private static final int INTEGRAL = 1 << Word.INT | 1 << Word.BOOLEAN;
  private static final int TESTABLE = (1 << Word.TARGET) - 1;

  public final ListSizes sizes;

  private final Layout layout;
  private final Calculator calculator;
  private final IdentityHashMap<Datum, AbstractValue> literals = new IdentityHashMap<>();
  private final Map<Builtin, Map<Long, SampledKinds>> sampled = new EnumMap<>(Builtin.class);

  private final Map<Calculation, Evaluated> results = new HashMap<>();

  public Operations(Layout layout) {
    this.layout = layout;
    this.calculator = new Calculator(layout);
    sizes = new ListSizes(this, layout.story().state().listItems().size());
  }

  public AbstractValue literal(Datum datum) {
    return literals.computeIfAbsent(
        datum, key -> decode(layout.literals().word(datum), calculator.begin().memory));
  }

  /** The value of a word that is no 64-bit integer and no reference. */
  public static AbstractValue decode(long word, Memory memory) {
    int kind = Word.kind(word);
    return switch (kind) {
      case Word.INT -> Interval.of(word);
      case Word.STRING -> new AbstractValue.Known(kind, memory.strings().written(word));
      case Word.LIST ->
          new AbstractValue.Known(
              kind,
              BitSet.valueOf(
                  Arrays.copyOf(memory.sets().bits(word), memory.tables.lists().setWords)));
      default -> new AbstractValue.Known(kind, word);
    };
  }

  private static long encode(AbstractValue value, Memory memory) {
    if (!(value instanceof AbstractValue.Known known)) {
      return value instanceof Interval number ? number.low() : Word.of(Word.REFERENCE, 0);
    } else if (known.content() instanceof BitSet items) {
      long list = memory.sets().empty();
      items.stream().forEach(item -> ListTable.add(memory.sets().bits(list), item));
      return list;
    }
    return known.content() instanceof String text
        ? memory.heap().add(text)
        : (Long) known.content();
  }

  /** Null unless it is known to be a target. */
  public @Nullable EntryPoint target(AbstractValue value) {
    return value instanceof AbstractValue.Known known && known.kind() == Word.TARGET
        ? layout.entries().entryPoint(((Long) known.content()).intValue())
        : null;
  }

  /** Gives its truth. */
  public Evaluated test(AbstractValue value) {
    if (value instanceof Interval number) {
      return new Evaluated(number.compare(Condition.Relation.UNEQUAL, Interval.NO), false);
    } else if ((value.kinds() & TESTABLE) == 0) {
      return new Evaluated(null, true);
    } else if (value instanceof AbstractValue.SizedList) {
      return test(sizes.of(value));
    } else if (!value.isExact()) {
      return new Evaluated(Interval.maybe(value.blame()), (value.kinds() & ~TESTABLE) != 0);
    }
    if (value.kinds() == 1 << Word.BOOLEAN) {
      return new Evaluated(Interval.of(value.equals(AbstractValue.Known.TRUE)), false);
    }
    Step step = calculator.begin();
    return new Evaluated(Interval.of(Operators.truthy(encode(value, step.memory), step)), false);
  }

  public static AbstractValue asBoolean(Interval truth) {
    if (truth.isExact()) {
      return truth.isYes() ? AbstractValue.Known.TRUE : AbstractValue.Known.FALSE;
    }
    return new AbstractValue.Unknown(1 << Word.BOOLEAN, truth.blame());
  }

  /** For the operations that depend on nothing but their operands. */
  public Evaluated apply(Builtin builtin, List<AbstractValue> operands) {
    Blame blame = Blame.NONE;
    boolean exact = true;
    for (AbstractValue operand : operands) {
      blame = blame.and(operand.blame());
      exact &= operand.isExact();
    }
    if (exact) {
      if (results.size() > MOST_REMEMBERED) {
        results.clear();
      }
      return results.computeIfAbsent(
          new Calculation(builtin, operands),
          key -> {
            AbstractValue value = calculate(builtin, operands);
            return new Evaluated(value, value == null);
          });
    }
    AbstractValue last = operands.get(operands.size() - 1);
    AbstractValue direct = withoutSamples(builtin, operands.get(0), last, blame);
    if (direct != null) {
      return new Evaluated(direct, false);
    }
    long signature = 0;
    for (AbstractValue operand : operands) {
      signature = signature << Short.SIZE | operand.kinds();
    }
    SampledKinds possible =
        sampled
            .computeIfAbsent(builtin, key -> new HashMap<>())
            .computeIfAbsent(signature, key -> sample(builtin, operands, List.of()));
    AbstractValue value =
        builtin == Builtin.LIST_COUNT
            ? sizes.of(last)
            : AbstractValue.anyOf(possible.kinds(), blame);
    return new Evaluated(
        possible.kinds() == 0 ? null : value,
        possible.mayFail() || mayDivideByZero(builtin, operands.get(0), last));
  }

  /** Null unless the operation cannot fail, and more is known of its result than the type. */
  private @Nullable AbstractValue withoutSamples(
      Builtin builtin, AbstractValue first, AbstractValue last, Blame blame) {
    if (builtin == Builtin.KEEP_ORIGINS) {
      boolean takesOrigins = ListSizes.isList(last) && last.isExact() && sizes.of(last).isNo();
      return takesOrigins ? sizes.between(0, 0, blame) : last;
    }
    return ListSizes.isList(first) && ListSizes.isList(last)
        ? sizes.apply(builtin, first, last)
        : onIntervals(builtin, first, last);
  }

  /** Stands for all that either does. */
  public AbstractValue join(AbstractValue one, AbstractValue other, Blame doubt) {
    Blame blame = one.blame().and(other.blame());
    if (one.equals(other)) {
      return one.blamedOn(blame);
    } else if (one instanceof Interval first && other instanceof Interval second) {
      return first.join(second).blamedOn(blame.and(doubt));
    } else if (ListSizes.isList(one) && ListSizes.isList(other)) {
      Interval size = sizes.of(one).join(sizes.of(other));
      return sizes.between(size.low(), size.high(), blame.and(doubt));
    }
    return AbstractValue.anyOf(one.kinds() | other.kinds(), blame.and(doubt));
  }

  private boolean mayDivideByZero(Builtin builtin, AbstractValue left, AbstractValue right) {
    return (builtin == Builtin.DIVIDE || builtin == Builtin.REMAINDER)
        && (left.kinds() & INTEGRAL) != 0
        && (right.kinds() & INTEGRAL) != 0
        && !Interval.YES.equals(test(right).value());
  }

  private static @Nullable AbstractValue onIntervals(
      Builtin builtin, AbstractValue first, AbstractValue last) {
    if (!(first instanceof Interval left && last instanceof Interval right)) {
      return null;
    }
    Condition.Relation relation = RELATIONS.get(builtin);
    Value.Operator operator = ARITHMETIC.get(builtin);
    Blame blame = left.blame().and(right.blame());
    if (relation != null) {
      return asBoolean(left.compare(relation, right));
    } else if (operator != null) {
      return IntervalArithmetic.apply(left, operator, right).value();
    } else if (builtin == Builtin.MIN) {
      return Interval.between(
          Math.min(left.low(), right.low()), Math.min(left.high(), right.high()), blame);
    } else if (builtin == Builtin.MAX) {
      return new Interval(
              Math.max(left.low(), right.low()),
              Math.max(left.high(), right.high()),
              1,
              0,
              (left.drifts() && right.high() <= left.high())
                  || (right.drifts() && left.high() <= right.high()),
              blame)
          .within(Long.MIN_VALUE, Long.MAX_VALUE);
    }
    return KEEP_INTEGERS.contains(builtin) ? left : null;
  }

  private @Nullable AbstractValue calculate(Builtin builtin, List<AbstractValue> operands) {
    Memory memory = calculator.begin().memory;
    long[] words = new long[operands.size()];
    Arrays.setAll(words, i -> encode(operands.get(i), memory));
    try {
      return decode(calculator.apply(builtin, words), memory);
    } catch (Fault fault) {
      return null;
    }
  }

  private SampledKinds sample(
      Builtin builtin, List<AbstractValue> operands, List<AbstractValue> chosen) {
    if (chosen.size() == operands.size()) {
      AbstractValue result = calculate(builtin, chosen);
      return result == null ? new SampledKinds(0, true) : new SampledKinds(result.kinds(), false);
    }
    SampledKinds all = new SampledKinds(0, false);
    for (int kind = Word.INT; kind <= Word.NOTHING; kind++) {
      if ((operands.get(chosen.size()).kinds() & 1 << kind) != 0) {
        List<AbstractValue> more = new ArrayList<>(chosen);
        more.add(sampleOf(kind));
        SampledKinds one = sample(builtin, operands, more);
        all = new SampledKinds(all.kinds() | one.kinds(), all.mayFail() || one.mayFail());
      }
    }
    return all;
  }

  private static AbstractValue sampleOf(int kind) {
    return switch (kind) {
      case Word.INT -> Interval.YES;
      case Word.STRING -> new AbstractValue.Known(kind, "text");
      case Word.LIST -> new AbstractValue.Known(kind, new BitSet());
      default -> new AbstractValue.Known(kind, Word.of(kind, 1));
    };
  }

  /** The item at a position from 1 of a list that is known. */
  public AbstractValue itemAt(AbstractValue list, long position) {
    Memory memory = calculator.begin().memory;
    memory.dice.fix(position);
    return decode(calculator.apply(Builtin.LIST_RANDOM, encode(list, memory)), memory);
  }

  /**
   * Builds a string, or gives null if it is too long.
   *
   * @param pieces exact values, newlines and controls
   */
  public @Nullable AbstractValue string(List<Object> pieces) {
    Step step = calculator.begin();
    step.screen.lines.beginString();
    for (Object piece : pieces) {
      if (piece instanceof AbstractValue value) {
        step.print(encode(value, step.memory));
      } else if (piece instanceof Statement.Control control) {
        calculator.control(control);
      } else {
        step.screen.lines.newline();
      }
    }
    try {
      return decode(calculator.apply(Builtin.END_STRING), step.memory);
    } catch (Fault tooLong) {
      return null;
    }
  }
}
