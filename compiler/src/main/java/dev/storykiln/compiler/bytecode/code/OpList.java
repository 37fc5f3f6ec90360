package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Takes ops in order, and breaks heavy conditions and values down into light ones. */
final class OpList {
  private final List<Op> ops = new ArrayList<>();
  private int labelCount;
  private boolean reachable;

  /** Labels below the given number are the caller's to assign. */
  OpList(int reservedLabels) {
    labelCount = reservedLabels;
  }

  /** Stands for a slot of the step's scratch space, which the IR has no word for. */
  private static VariableSymbol scratch(int slot, Span span) {
    return new VariableSymbol(~slot, Key.of("scratch"), 0, Range.ALL, span);
  }

  static boolean isScratch(VariableSymbol variable) {
    return variable.index() < 0;
  }

  static int slotOf(VariableSymbol scratch) {
    return ~scratch.index();
  }

  static boolean isPlain(Condition condition) {
    return Weights.of(condition) <= Weights.LIGHT && !Weights.canFail(condition);
  }

  List<Op> ops() {
    return ops;
  }

  int newLabel() {
    return labelCount++;
  }

  void add(Op op) {
    if (op instanceof Op.Mark mark
        && !ops.isEmpty()
        && ops.get(ops.size() - 1) instanceof Op.Jump jump
        && jump.target() == mark.label()) {
      ops.remove(ops.size() - 1);
    }
    if (reachable || op instanceof Op.Mark || op instanceof Op.Seam) {
      ops.add(op);
      reachable = !op.leaves();
    }
  }

  /** Goes to the target if the condition is {@code when}, evaluating no more than it must. */
  void branch(Condition condition, boolean when, int target) {
    if (isPlain(condition)) {
      add(new Op.Branch(condition, when, target));
    } else if (condition instanceof Condition.Not not) {
      branch(not.operand(), !when, target);
    } else if (condition instanceof Condition.All all) {
      shortCircuit(all.terms(), false, when, target);
    } else if (condition instanceof Condition.Any any) {
      shortCircuit(any.terms(), true, when, target);
    } else {
      Condition.Compare compare = (Condition.Compare) condition;
      Span span = compare.span();
      if (Weights.of(compare) > Weights.LIGHT) {
        Value left = keep(compare.left(), 0, span);
        compare =
            new Condition.Compare(left, compare.relation(), keep(compare.right(), 1, span), span);
      }
      add(new Op.Branch(compare, when, target));
    }
  }

  private void shortCircuit(List<Condition> terms, boolean decisive, boolean when, int target) {
    int decided = decisive == when ? target : newLabel();
    for (Condition term : terms) {
      branch(term, decisive, decided);
    }
    if (decisive != when) {
      add(new Op.Jump(target));
      add(new Op.Mark(decided));
    }
  }

  void assign(Statement.Assign assign) {
    Value value = assign.value();
    Value light = Weights.of(value) <= Weights.LIGHT ? value : keep(value, 0, assign.span());
    add(new Op.Assign(new Statement.Assign(assign.variable(), light, assign.span())));
  }

  /** Works a value out into a scratch slot, using only higher slots on the way. */
  private Value keep(Value value, int slot, Span span) {
    VariableSymbol result = scratch(slot, span);
    Value kept = new Value.Read(result);
    if (Weights.of(value) <= Weights.LIGHT) {
      add(new Op.Assign(new Statement.Assign(result, value, span)));
    } else if (value instanceof Value.Roll roll) {
      keep(
          new Value.Roll(keep(roll.low(), slot, span), keep(roll.high(), slot + 1, span)),
          slot,
          span);
    } else {
      Value.Chain chain = (Value.Chain) value;
      keep(chain.first(), slot, span);
      for (Value.Operation operation : chain.operations()) {
        Value operand = operation.operand();
        if (Weights.of(operand) > Weights.LIGHT / 2) {
          operand = keep(operand, slot + 1, span);
        }
        keep(Value.of(kept, operation.operator(), operand), slot, span);
      }
    }
    return kept;
  }
}
