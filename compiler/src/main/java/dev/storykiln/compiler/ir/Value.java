package dev.storykiln.compiler.ir;

import java.util.ArrayList;
import java.util.List;

/**
 * Something of one of the {@link ValueType}s, worked out from left to right. It calls no function
 * and prints nothing: a front end moves those into statements, and their results into locals.
 */
public sealed interface Value extends Expression {
  <R> R accept(Visitor<R> visitor);

  /** A method for each kind of value. */
  interface Visitor<R> {
    R constant(Constant constant);

    R literal(Literal literal);

    R read(Read read);

    R address(Address address);

    R roll(Roll roll);

    R chain(Chain chain);

    R select(Select select);

    R apply(Apply apply);
  }

  /** An integer as written. */
  record Constant(long number) implements Value {
    @Override
    public List<Value> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.constant(this);
    }
  }

  /** Any other constant. */
  record Literal(Datum datum) implements Value {
    @Override
    public List<Value> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.literal(this);
    }
  }

  /** A variable's present value. */
  record Read(VariableSymbol variable) implements Value {
    @Override
    public List<Value> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.read(this);
    }
  }

  /**
   * A reference to a global or local. A local keeps its slot only while it is live, so the front
   * end must read it again after the last use of the reference.
   */
  record Address(VariableSymbol variable) implements Value {
    @Override
    public List<Value> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.address(this);
    }
  }

  /** A roll of the dice between two integers, both included. An empty range is an error. */
  record Roll(Value low, Value high) implements Value {
    @Override
    public List<Value> operands() {
      return List.of(low, high);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.roll(this);
    }
  }

  /** Applies each operation in turn to the result so far. All of its operands are integers. */
  record Chain(Value first, List<Operation> operations) implements Value {
    @Override
    public List<Value> operands() {
      List<Value> operands = new ArrayList<>(operations.size() + 1);
      operands.add(first);
      for (Operation operation : operations) {
        operands.add(operation.operand());
      }
      return operands;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.chain(this);
    }
  }

  /** One of two values, of which only the one that is picked is worked out. */
  record Select(Condition condition, Value then, Value otherwise) implements Value {
    @Override
    public List<Expression> operands() {
      return List.of(condition, then, otherwise);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.select(this);
    }
  }

  /** An operation that looks at the types of its operands as it runs. */
  record Apply(Builtin builtin, List<Value> operands) implements Value {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.apply(this);
    }
  }

  /** One link of a chain. */
  record Operation(Operator operator, Value operand) {}

  /**
   * They round as Java's do, and division by zero is an error. The first five work on 64 bits,
   * where overflow is an error too; the others wrap at 32.
   */
  enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    WRAPPING_ADD("+%"),
    WRAPPING_SUBTRACT("-%"),
    WRAPPING_MULTIPLY("*%"),
    WRAPPING_DIVIDE("/%");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    public boolean canFail() {
      return this != WRAPPING_ADD && this != WRAPPING_SUBTRACT && this != WRAPPING_MULTIPLY;
    }
  }

  static Value of(Value left, Operator operator, Value right) {
    return new Chain(left, List.of(new Operation(operator, right)));
  }

  static Value of(Builtin builtin, Value... operands) {
    return new Apply(builtin, List.of(operands));
  }

  /** A condition as a value of the type {@link ValueType#BOOLEAN}. */
  static Value of(Condition condition) {
    return new Select(
        condition, new Literal(new Datum.Truth(true)), new Literal(new Datum.Truth(false)));
  }
}
