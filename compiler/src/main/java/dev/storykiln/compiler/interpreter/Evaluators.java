package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Failures;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Arithmetic;
import dev.storykiln.runtime.spi.Operators;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Turns each expression into a tree of closures that works it out. */
final class Evaluators
    implements Condition.Visitor<Predicate<Step>>, Value.Visitor<ToLongFunction<Step>> {
  private final Layout layout;

  Evaluators(Layout layout) {
    this.layout = layout;
  }

  Predicate<Step> of(Condition condition) {
    return condition.accept(this);
  }

  /** One that blames a span if it fails. */
  ToLongFunction<Step> of(Value value, Span blamed) {
    ToLongFunction<Step> plain = value.accept(this);
    if (!Failures.canFail(value)) {
      return plain;
    }
    int site = layout.site(blamed);
    return step -> {
      step.site = site;
      return plain.applyAsLong(step);
    };
  }

  @Override
  public Predicate<Step> isSet(Condition.IsSet isSet) {
    int bit = layout.bit(isSet.flag());
    return step -> (step.words[bit >>> 6] & 1L << bit) != 0;
  }

  @Override
  public Predicate<Step> not(Condition.Not not) {
    return of(not.operand()).negate();
  }

  @Override
  public Predicate<Step> all(Condition.All all) {
    return junction(all.terms(), false);
  }

  @Override
  public Predicate<Step> any(Condition.Any any) {
    return junction(any.terms(), true);
  }

  private Predicate<Step> junction(List<Condition> conditions, boolean decisive) {
    List<Predicate<Step>> terms = conditions.stream().map(this::of).toList();
    return step -> {
      for (int i = 0; i < terms.size(); i++) {
        if (terms.get(i).test(step) == decisive) {
          return decisive;
        }
      }
      return !decisive;
    };
  }

  @Override
  public Predicate<Step> compare(Condition.Compare compare) {
    ToLongFunction<Step> left = of(compare.left(), compare.span());
    ToLongFunction<Step> right = of(compare.right(), compare.span());
    Condition.Relation relation = compare.relation();
    return step -> relation.holds(left.applyAsLong(step), right.applyAsLong(step));
  }

  @Override
  public Predicate<Step> truthy(Condition.Truthy truthy) {
    ToLongFunction<Step> value = truthy.value().accept(this);
    int site = layout.site(truthy.span());
    return step -> {
      step.site = site;
      return Operators.truthy(value.applyAsLong(step), step) != 0;
    };
  }

  @Override
  public ToLongFunction<Step> constant(Value.Constant constant) {
    long number = constant.number();
    return step -> number;
  }

  @Override
  public ToLongFunction<Step> literal(Value.Literal literal) {
    long word = layout.literals().word(literal.datum());
    return step -> word;
  }

  @Override
  public ToLongFunction<Step> read(Value.Read read) {
    int place = layout.place(read.variable());
    return switch (read.variable().storage()) {
      case GLOBAL -> step -> step.words[place];
      case LOCAL -> step -> step.stack.slots[step.stack.base + place];
      case REGISTER -> step -> step.registers[place];
    };
  }

  @Override
  public ToLongFunction<Step> address(Value.Address address) {
    int place = layout.place(address.variable());
    return address.variable().storage() == VariableSymbol.Storage.LOCAL
        ? step -> step.address(place)
        : step -> Word.of(Word.REFERENCE, place);
  }

  @Override
  public ToLongFunction<Step> roll(Value.Roll roll) {
    ToLongFunction<Step> low = roll.low().accept(this);
    ToLongFunction<Step> high = roll.high().accept(this);
    return step -> step.roll(low.applyAsLong(step), high.applyAsLong(step));
  }

  @Override
  public ToLongFunction<Step> chain(Value.Chain chain) {
    List<ToLongFunction<Step>> operands = operands(chain.operands());
    Value.Operator[] operators =
        chain.operations().stream().map(Value.Operation::operator).toArray(Value.Operator[]::new);
    return step -> {
      long result = operands.get(0).applyAsLong(step);
      for (int i = 0; i < operators.length; i++) {
        result = operate(operators[i], result, operands.get(i + 1).applyAsLong(step));
      }
      return result;
    };
  }

  private List<ToLongFunction<Step>> operands(List<Value> values) {
    return values.stream().map(value -> value.accept(this)).toList();
  }

  private static long operate(Value.Operator operator, long left, long right) {
    return switch (operator) {
      case ADD -> Math.addExact(left, right);
      case SUBTRACT -> Math.subtractExact(left, right);
      case MULTIPLY -> Math.multiplyExact(left, right);
      case DIVIDE -> Arithmetic.divide(left, right);
      case REMAINDER -> Arithmetic.remainder(left, right);
      case WRAPPING_ADD -> (int) (left + right);
      case WRAPPING_SUBTRACT -> (int) (left - right);
      case WRAPPING_MULTIPLY -> (int) (left * right);
      case WRAPPING_DIVIDE -> (int) Arithmetic.divide(left, right);
    };
  }

  @Override
  public ToLongFunction<Step> select(Value.Select select) {
    Predicate<Step> condition = of(select.condition());
    ToLongFunction<Step> then = select.then().accept(this);
    ToLongFunction<Step> otherwise = select.otherwise().accept(this);
    return step -> (condition.test(step) ? then : otherwise).applyAsLong(step);
  }

  @Override
  public ToLongFunction<Step> apply(Value.Apply apply) {
    return BuiltinCalls.of(apply.builtin(), operands(apply.operands()));
  }
}
