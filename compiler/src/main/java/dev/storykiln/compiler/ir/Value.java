package dev.storykiln.compiler.ir;

import java.util.List;

/** A 64-bit integer, worked out from left to right. Overflow and division by zero are errors. */
public sealed interface Value extends Expression {
  /** A number as written. */
  record Constant(long number) implements Value {}

  /** A variable's present value. */
  record Read(VariableSymbol variable) implements Value {}

  /** A roll of the dice, both ends included. An empty range is an error. */
  record Roll(Value low, Value high) implements Value {}

  /** Applies each operation in turn to the result so far. */
  record Chain(Value first, List<Operation> operations) implements Value {}

  /** One link of a chain. */
  record Operation(Operator operator, Value operand) {}

  /** They round as Java's do. */
  enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }
  }

  static Value of(Value left, Operator operator, Value right) {
    return new Chain(left, List.of(new Operation(operator, right)));
  }
}
