package dev.storykiln.compiler.bytecode.code;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The code of segments that differ only in their holes, and a row of operands for each of them. */
final class Stencil {
  /** The segment whose ops are written. */
  private final Segment model;

  private final int firstLocalLabel;

  /** For each hole, its operand's index in a row, or {@link HoleAssembler#CONSTANT}. */
  private final int[] operands;

  /** For each operand, a hole that holds its value. */
  private final List<Integer> sources = new ArrayList<>();

  /** The holes that hold labels. */
  private final BitSet jumps = new BitSet();

  /** The labels at which other segments enter it, in order. */
  private final List<Integer> entryPoints = new ArrayList<>();

  Stencil(List<Segment> segments, int firstLocalLabel) {
    this.model = segments.get(0);
    this.firstLocalLabel = firstLocalLabel;
    for (int i = 0; i < model.ops().size(); i++) {
      if (model.ops().get(i) instanceof Op.Jump jump && jump.target() < firstLocalLabel) {
        jumps.set(model.holesBefore()[i]);
      }
    }
    operands = new int[model.holes().length];
    Map<IntBuffer, Integer> columns = new HashMap<>();
    for (int hole = 0; hole < operands.length; hole++) {
      // The last cell keeps a label apart from an equal number.
      int[] column = new int[segments.size() + 1];
      boolean varies = false;
      for (int row = 0; row < segments.size(); row++) {
        column[row] = segments.get(row).holes()[hole];
        varies |= column[row] != column[0];
      }
      column[segments.size()] = jumps.get(hole) ? 1 : 0;
      if (varies && columns.putIfAbsent(IntBuffer.wrap(column), sources.size()) == null) {
        sources.add(hole);
      }
      operands[hole] = columns.getOrDefault(IntBuffer.wrap(column), HoleAssembler.CONSTANT);
    }
  }

  /** Adds its code, with labels of its own. */
  void addTo(OpList ops) {
    ops.add(new Op.CutPoint());
    for (int i = 0; i < model.ops().size(); i++) {
      Op op = model.ops().get(i);
      int[] own = Arrays.copyOfRange(operands, model.holesBefore()[i], model.holesBefore()[i + 1]);
      boolean varies = Arrays.stream(own).anyMatch(operand -> operand != HoleAssembler.CONSTANT);
      if (op instanceof Op.Mark mark && mark.label() < firstLocalLabel) {
        entryPoints.add(ops.newLabel());
        ops.add(new Op.Mark(entryPoints.get(entryPoints.size() - 1)));
      } else if (varies && op instanceof Op.Jump) {
        ops.add(new Op.Filled(new Op.Leave(), own));
      } else {
        ops.add(varies || op instanceof Op.Enter ? new Op.Filled(op, own) : op);
      }
    }
  }

  List<Integer> entryPoints() {
    return entryPoints;
  }

  int rowLength() {
    return sources.size();
  }

  int operand(Segment segment, int index, IntUnaryOperator addresses) {
    int value = segment.holes()[sources.get(index)];
    return jumps.get(sources.get(index)) ? addresses.applyAsInt(value) : value;
  }
}
