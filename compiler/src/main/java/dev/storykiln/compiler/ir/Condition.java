package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Something true or false. It changes nothing and rolls no dice. */
public sealed interface Condition extends Expression {
  <R> R accept(Visitor<R> visitor);

  /** A method for each kind of condition. */
  interface Visitor<R> {
    R isSet(IsSet isSet);

    R not(Not not);

    R all(All all);

    R any(Any any);

    R compare(Compare compare);

    R truthy(Truthy truthy);
  }

  /** The flag is set. */
  record IsSet(FlagSymbol flag) implements Condition {
    @Override
    public List<Value> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.isSet(this);
    }
  }

  /** The opposite. */
  record Not(Condition operand) implements Condition {
    @Override
    public List<Condition> operands() {
      return List.of(operand);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.not(this);
    }
  }

  /** Stops at the first term that fails. With no terms it holds. */
  record All(List<Condition> terms) implements Condition {
    @Override
    public List<Condition> operands() {
      return terms;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.all(this);
    }
  }

  /** Stops at the first term that holds. With no terms it fails. */
  record Any(List<Condition> terms) implements Condition {
    @Override
    public List<Condition> operands() {
      return terms;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.any(this);
    }
  }

  /** Compares two integers. The span takes the blame if working out a side fails. */
  record Compare(Value left, Relation relation, Value right, Span span) implements Condition {
    @Override
    public List<Value> operands() {
      return List.of(left, right);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.compare(this);
    }
  }

  /** A value of any type is true, is not 0, or is not empty. */
  record Truthy(Value value, Span span) implements Condition {
    @Override
    public List<Value> operands() {
      return List.of(value);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.truthy(this);
    }
  }

  /** How two values may compare. */
  enum Relation {
    EQUAL("=="),
    UNEQUAL("!="),
    AT_MOST("<="),
    AT_LEAST(">="),
    LESS("<"),
    GREATER(">");

    private final String symbol;

    Relation(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    public boolean holds(long left, long right) {
      return switch (this) {
        case EQUAL -> left == right;
        case UNEQUAL -> left != right;
        case AT_MOST -> left <= right;
        case AT_LEAST -> left >= right;
        case LESS -> left < right;
        case GREATER -> left > right;
      };
    }
  }

  default boolean isAlways() {
    return this instanceof All all && all.terms().isEmpty();
  }

  default boolean isNever() {
    return this instanceof Any any && any.terms().isEmpty();
  }

  /** The terms that must all hold. */
  default List<Condition> conjuncts() {
    return this instanceof All all ? all.terms() : List.of(this);
  }

  static Condition always() {
    return new All(List.of());
  }

  static Condition never() {
    return new Any(List.of());
  }

  static Condition not(Condition operand) {
    if (operand instanceof Not not) {
      return not.operand();
    }
    if (operand.isAlways()) {
      return never();
    }
    return operand.isNever() ? always() : new Not(operand);
  }

  static Condition all(Condition... terms) {
    return all(List.of(terms));
  }

  /** A flat conjunction. */
  static Condition all(List<Condition> terms) {
    List<Condition> flat = new ArrayList<>();
    for (Condition term : terms) {
      if (term.isNever() && flat.isEmpty()) {
        return never();
      }
      flat.addAll(term.conjuncts());
    }
    return flat.size() == 1 ? flat.get(0) : new All(List.copyOf(flat));
  }

  /** A flat disjunction. */
  static Condition any(List<Condition> terms) {
    List<Condition> flat = new ArrayList<>();
    for (Condition term : terms) {
      if (term.isAlways() && flat.isEmpty()) {
        return always();
      }
      flat.addAll(term instanceof Any any ? any.terms() : List.of(term));
    }
    return flat.size() == 1 ? flat.get(0) : new Any(List.copyOf(flat));
  }
}
