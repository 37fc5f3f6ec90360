package dev.storykiln.compiler.bytecode.code;

import java.util.ArrayList;
import java.util.List;

/** Takes ops in order, and drops those that nothing can reach. */
final class OpList {
  private final List<Op> ops = new ArrayList<>();
  private int labelCount;
  private boolean reachable;

  /** Labels below the given number are the caller's to assign. */
  OpList(int reservedLabels) {
    labelCount = reservedLabels;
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
    if (reachable || op instanceof Op.Mark || op instanceof Op.CutPoint) {
      ops.add(op);
      reachable = !op.leaves();
    }
  }
}
