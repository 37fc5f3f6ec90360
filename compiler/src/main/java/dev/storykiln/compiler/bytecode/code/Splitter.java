package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Breaks large conditions and values down into small ones, with their parts in spare registers. */
final class Splitter {
  private final Layout layout;
  private final OpList ops;
  private int registersUsed;

  Splitter(Layout layout, OpList ops) {
    this.layout = layout;
    this.ops = ops;
  }

  int registersUsed() {
    return registersUsed;
  }

  /** Goes to the target if the condition is {@code when}, evaluating no more than it must. */
  void branch(Condition condition, boolean when, int target) {
    branch(condition, when, target, 0);
  }

  private void branch(Condition condition, boolean when, int target, int register) {
    if (condition.isAlways() || condition.isNever()) {
      if (condition.isAlways() == when) {
        ops.add(new Op.Jump(target));
      }
    } else {
      ops.add(
          ExpressionSize.isPlain(condition)
              ? new Op.Branch(condition, when, target)
              : condition.accept(new Branching(when, target, register)));
    }
  }

  /** The value itself if it is small, and otherwise a register that has been given its result. */
  Value small(Value value, Span span) {
    return ExpressionSize.of(value) <= ExpressionSize.SMALL ? value : keep(value, 0, span);
  }

  /** Works a value out into a register, using only higher ones on the way. */
  private Value keep(Value value, int register, Span span) {
    registersUsed = Math.max(registersUsed, register + 1);
    VariableSymbol result = layout.spareRegister(register, span);
    Value small =
        ExpressionSize.of(value) <= ExpressionSize.SMALL
            ? value
            : value.accept(new Shrinking(register, span));
    ops.add(new Op.Assign(new Statement.Assign(result, small, span)));
    return new Value.Read(result);
  }

  /** Adds the ops of a condition that is not plain, but for the last, which it gives. */
  private final class Branching implements Condition.Visitor<Op> {
    private final boolean when;
    private final int target;
    private final int register;

    Branching(boolean when, int target, int register) {
      this.when = when;
      this.target = target;
      this.register = register;
    }

    @Override
    public Op isSet(Condition.IsSet isSet) {
      return new Op.Branch(isSet, when, target);
    }

    @Override
    public Op not(Condition.Not not) {
      return not.operand().accept(new Branching(!when, target, register));
    }

    @Override
    public Op all(Condition.All all) {
      return shortCircuit(all.terms(), false);
    }

    @Override
    public Op any(Condition.Any any) {
      return shortCircuit(any.terms(), true);
    }

    private Op shortCircuit(List<Condition> terms, boolean decisive) {
      int below = ops.newLabel();
      for (Condition term : terms) {
        branch(term, decisive, decisive == when ? target : below, register);
      }
      if (decisive != when) {
        ops.add(new Op.Jump(target));
      }
      return new Op.Mark(below);
    }

    @Override
    public Op compare(Condition.Compare compare) {
      if (ExpressionSize.of(compare) <= ExpressionSize.SMALL) {
        return new Op.Branch(compare, when, target);
      }
      Span span = compare.span();
      Value left = keep(compare.left(), register, span);
      Value right = keep(compare.right(), register + 1, span);
      return new Op.Branch(
          new Condition.Compare(left, compare.relation(), right, span), when, target);
    }

    @Override
    public Op truthy(Condition.Truthy truthy) {
      Value value =
          ExpressionSize.of(truthy) <= ExpressionSize.SMALL
              ? truthy.value()
              : keep(truthy.value(), register, truthy.span());
      return new Op.Branch(new Condition.Truthy(value, truthy.span()), when, target);
    }
  }

  /** Adds the ops for the parts of a large value, and gives a small one that completes it. */
  private final class Shrinking implements Value.Visitor<Value> {
    private final int register;
    private final Span span;

    Shrinking(int register, Span span) {
      this.register = register;
      this.span = span;
    }

    @Override
    public Value constant(Value.Constant constant) {
      return constant;
    }

    @Override
    public Value literal(Value.Literal literal) {
      return literal;
    }

    @Override
    public Value read(Value.Read read) {
      return read;
    }

    @Override
    public Value address(Value.Address address) {
      return address;
    }

    @Override
    public Value roll(Value.Roll roll) {
      return new Value.Roll(
          keep(roll.low(), register, span), keep(roll.high(), register + 1, span));
    }

    @Override
    public Value chain(Value.Chain chain) {
      Value kept = keep(chain.first(), register, span);
      for (Value.Operation operation : chain.operations()) {
        Value operand = operation.operand();
        if (ExpressionSize.of(operand) > ExpressionSize.SMALL / 2) {
          operand = keep(operand, register + 1, span);
        }
        keep(Value.of(kept, operation.operator(), operand), register, span);
      }
      return kept;
    }

    @Override
    public Value select(Value.Select select) {
      int otherwise = ops.newLabel();
      int below = ops.newLabel();
      branch(select.condition(), false, otherwise, register);
      keep(select.then(), register, span);
      ops.add(new Op.Jump(below));
      ops.add(new Op.Mark(otherwise));
      Value kept = keep(select.otherwise(), register, span);
      ops.add(new Op.Mark(below));
      return kept;
    }

    @Override
    public Value apply(Value.Apply apply) {
      List<Value> operands = new ArrayList<>();
      for (Value operand : apply.operands()) {
        operands.add(keep(operand, register + operands.size(), span));
      }
      return new Value.Apply(apply.builtin(), operands);
    }
  }
}
