package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.domain.IntervalArithmetic;
import dev.storykiln.compiler.check.domain.ListSizes;
import dev.storykiln.compiler.check.domain.Operations;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out expressions in one state. A condition gives a truth, which may be in doubt. */
final class Evaluator implements Condition.Visitor<Interval>, Value.Visitor<AbstractValue> {
  private final Model model;
  private final Operations operations;
  private final StateAccess access;
  private final Decisions decisions;
  private final Monitor monitor;
  private Configuration state;
  private Span blamed;

  /** Whether play gets as far as the part that is being worked out. */
  private Interval asked = Interval.YES;

  Evaluator(Precision precision, StateAccess access, Decisions decisions, Monitor monitor) {
    this.access = access;
    this.decisions = decisions;
    this.monitor = monitor;
    model = precision.model;
    operations = model.code.operations;
    state = new Configuration(new BitSet(), new AbstractValue[0]);
    blamed = model.story.about().span();
  }

  void begin(Configuration newState) {
    state = newState;
    asked = Interval.YES;
  }

  AbstractValue of(Value value, Span span) {
    blamed = span;
    return value.accept(this);
  }

  Interval of(Condition condition) {
    return condition.accept(this);
  }

  /** For a condition that is worked out only if something else holds. */
  Interval of(Condition condition, Interval reached) {
    Interval outer = asked;
    asked = outer.and(reached);
    Interval truth = of(condition);
    asked = outer;
    return truth;
  }

  private void failIf(Interval truth) {
    Interval fails = asked.and(truth);
    if (fails.isYes()) {
      throw Halt.failure(blamed);
    } else if (!fails.isNo()) {
      monitor.mayFail(blamed, fails.blame());
    }
  }

  private AbstractValue checked(Operations.Evaluated result, Blame blame) {
    if (result.mayFail()) {
      failIf(result.value() == null ? Interval.YES : Interval.maybe(blame));
    }
    return result.value() == null ? Interval.NO : result.value();
  }

  @Override
  public Interval isSet(Condition.IsSet isSet) {
    return access.read(state, isSet.flag());
  }

  @Override
  public Interval not(Condition.Not not) {
    return of(not.operand()).not();
  }

  @Override
  public Interval all(Condition.All all) {
    Interval truth = Interval.YES;
    for (int i = 0; i < all.terms().size() && !truth.isNo(); i++) {
      truth = truth.and(of(all.terms().get(i), truth));
    }
    return truth;
  }

  @Override
  public Interval any(Condition.Any any) {
    Interval truth = Interval.NO;
    for (int i = 0; i < any.terms().size() && !truth.isYes(); i++) {
      truth = truth.or(of(any.terms().get(i), truth.not()));
    }
    return truth;
  }

  @Override
  public Interval compare(Condition.Compare compare) {
    Span outer = blamed;
    Interval left = of(compare.left(), compare.span()).number();
    Interval right = of(compare.right(), compare.span()).number();
    blamed = outer;
    return left.compare(compare.relation(), right);
  }

  @Override
  public Interval truthy(Condition.Truthy truthy) {
    Span outer = blamed;
    AbstractValue value = of(truthy.value(), truthy.span());
    Interval truth = checked(operations.test(value), value.blame()).number();
    blamed = outer;
    return truth;
  }

  @Override
  public AbstractValue constant(Value.Constant constant) {
    return Interval.of(constant.number());
  }

  @Override
  public AbstractValue literal(Value.Literal literal) {
    return operations.literal(literal.datum());
  }

  @Override
  public AbstractValue read(Value.Read read) {
    return access.read(state, read.variable());
  }

  @Override
  public AbstractValue address(Value.Address address) {
    return StateAccess.referenceTo(state, address.variable());
  }

  @Override
  public AbstractValue roll(Value.Roll roll) {
    return rollBetween(roll.low().accept(this).number(), roll.high().accept(this).number());
  }

  private Interval rollBetween(Interval low, Interval high) {
    Interval empty = low.compare(Condition.Relation.GREATER, high);
    failIf(empty);
    if (!asked.isYes()) {
      throw Halt.lost(asked.blame());
    }
    Interval result = decisions.roll(low, high, model.code.causes.at(state.address));
    monitor.rolled(result.low());
    return result;
  }

  @Override
  public AbstractValue chain(Value.Chain chain) {
    Interval result = chain.first().accept(this).number();
    boolean isClock =
        chain.first() instanceof Value.Read read && read.variable().index() == model.clock;
    for (Value.Operation operation : chain.operations()) {
      AbstractValue operand = operation.operand().accept(this);
      result =
          isClock
                  && operand instanceof AbstractValue.Stamp stamp
                  && operation.operator() == Value.Operator.WRAPPING_SUBTRACT
              ? stamp.age()
              : operate(chain, result, operation.operator(), operand.number());
      isClock = false;
    }
    return result;
  }

  private Interval operate(
      Value.Chain chain, Interval left, Value.Operator operator, Interval right) {
    if (operator == Value.Operator.DIVIDE
        || operator == Value.Operator.WRAPPING_DIVIDE
        || operator == Value.Operator.REMAINDER) {
      Interval zero = right.compare(Condition.Relation.EQUAL, Interval.NO);
      failIf(zero);
      if (zero.isYes()) {
        return left;
      }
    }
    IntervalArithmetic.Result result = IntervalArithmetic.apply(left, operator, right);
    if (result.mayOverflow() && left.isExact() && right.isExact()) {
      failIf(Interval.YES);
    } else if (result.mayOverflow() && model.mayOverflow(chain)) {
      failIf(Interval.maybe(left.blame().and(right.blame())));
    }
    return result.value();
  }

  @Override
  public AbstractValue select(Value.Select select) {
    Interval truth = of(select.condition());
    if (truth.isExact()) {
      return (truth.isYes() ? select.then() : select.otherwise()).accept(this);
    }
    Interval outer = asked;
    asked = outer.and(truth);
    AbstractValue then = select.then().accept(this);
    AbstractValue otherwise = select.otherwise().accept(this);
    asked = outer;
    Blame blame = truth.blame().and(then.blame()).and(otherwise.blame());
    return then instanceof Interval one && otherwise instanceof Interval other
        ? Interval.between(one.join(other).low(), one.join(other).high(), blame)
        : AbstractValue.anyOf(then.kinds() | otherwise.kinds(), blame);
  }

  @Override
  public AbstractValue apply(Value.Apply apply) {
    List<AbstractValue> operands = new ArrayList<>(apply.operands().size());
    apply.operands().forEach(operand -> operands.add(operand.accept(this)));
    return switch (apply.builtin()) {
      case LOAD -> access.load(state, reference(operands.get(0)));
      case VISITS, LAST_TURN -> recordOf(operands.get(0), apply.builtin() == Builtin.VISITS);
      case CHOICE_COUNT -> choiceCount();
      case IS_BOUND ->
          Operations.asBoolean(
              Interval.of(
                  Model.isBound(
                      model.story.externalFunctions().get((int) operands.get(0).number().low()))));
      case SEED_DICE -> {
        calculate(Builtin.REQUIRE_INT, operands);
        yield AbstractValue.Known.NOTHING;
      }
      case END_STRING -> endString();
      case LIST_RANDOM -> randomItem(operands.get(0));
      case SUBTRACT -> subtract(operands, model.removals.of(apply));
      case ADD,
          MULTIPLY,
          DIVIDE,
          REMAINDER,
          NEGATE,
          EQUAL,
          UNEQUAL,
          LESS,
          AT_MOST,
          GREATER,
          AT_LEAST,
          NOT,
          AND,
          OR,
          MIN,
          MAX,
          POWER,
          FLOOR,
          CEILING,
          TO_INT,
          TO_FLOAT,
          REQUIRE_INT,
          HAS,
          INTERSECT,
          LIST_ALL,
          LIST_INVERT,
          LIST_MIN,
          LIST_MAX,
          LIST_COUNT,
          LIST_VALUE,
          LIST_RANGE,
          LIST_ITEM,
          KEEP_ORIGINS ->
          calculate(apply.builtin(), operands);
    };
  }

  private AbstractValue subtract(List<AbstractValue> operands, Removals.@Nullable Pick pick) {
    AbstractValue list = operands.get(0);
    AbstractValue item = operands.get(1);
    if (pick == null
        || !operands.stream().allMatch(ListSizes::isList)
        || (list.isExact() && item.isExact())) {
      return calculate(Builtin.SUBTRACT, operands);
    }
    Interval removed = pick == Removals.Pick.OF_WHOLE ? Interval.YES : operations.sizes.of(item);
    return operations.sizes.without(list, removed, list.blame().and(item.blame()));
  }

  private AbstractValue calculate(Builtin builtin, List<AbstractValue> operands) {
    Blame blame = Blame.NONE;
    for (AbstractValue operand : operands) {
      blame = blame.and(operand.blame());
    }
    return checked(operations.apply(builtin, operands), blame);
  }

  AbstractValue.Reference reference(AbstractValue value) {
    if (value instanceof AbstractValue.Reference reference) {
      return reference;
    }
    throw notOfKind(value, Word.REFERENCE);
  }

  EntryPoint target(AbstractValue value) {
    EntryPoint target = operations.target(value);
    if (target == null) {
      throw notOfKind(value, Word.TARGET);
    }
    return target;
  }

  private Halt notOfKind(AbstractValue value, int kind) {
    return (value.kinds() & 1 << kind) == 0 && asked.isYes()
        ? Halt.failure(blamed)
        : Halt.lost(value.blame().and(asked.blame()));
  }

  private AbstractValue recordOf(AbstractValue value, boolean visits) {
    EntryPoint target = target(value);
    Expression kept =
        visits
            ? target.visits()
            : target.lastTurn() == null ? null : new Value.Read(target.lastTurn());
    if (kept == null) {
      throw Halt.lost(Blame.NONE);
    }
    return kept instanceof Condition seen ? of(seen) : ((Value) kept).accept(this);
  }

  private Interval choiceCount() {
    Interval count = Interval.of(state.fallbackCount);
    for (Offered offer : state.offers) {
      count = IntervalArithmetic.apply(count, Value.Operator.ADD, offer.shown).value();
    }
    return count;
  }

  private AbstractValue endString() {
    Configuration.Building built = Objects.requireNonNull(state.string);
    state.string = built.outer();
    if (built.doubt() != null) {
      return AbstractValue.anyOf(1 << Word.STRING, built.doubt());
    }
    AbstractValue string = operations.string(built.pieces());
    return checked(new Operations.Evaluated(string, string == null), Blame.NONE);
  }

  private AbstractValue randomItem(AbstractValue list) {
    Interval count = calculate(Builtin.LIST_COUNT, List.of(list)).number();
    if (!list.isExact() || list.kinds() != 1 << Word.LIST) {
      return operations.sizes.itemOf(
          list, list.blame().and(Blame.of(model.code.causes.at(state.address))));
    } else if (count.isNo()) {
      return calculate(Builtin.LIST_RANDOM, List.of(list));
    }
    Interval position = rollBetween(Interval.YES, count);
    return position.isExact()
        ? operations.itemAt(list, position.low())
        : operations.sizes.itemOf(list, position.blame());
  }
}
