package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.layout.Layout;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A run of ops that ends by leaving, as its instructions without their constants, and those.
 *
 * @param instructions equal for two segments that differ only in their holes
 * @param holes the hole of a jump to another segment holds its label
 * @param holesBefore for each op and one past the last, the holes in those before it
 */
@SuppressWarnings("ArrayRecordComponent") // Segments are told apart by identity.
record Segment(List<Op> ops, String instructions, int[] holes, int[] holesBefore) {
  /** Takes segments apart, by writing them to nowhere. */
  static final class Extractor implements ChunkWriter.Links {
    private final Layout layout;
    private final int firstLocalLabel;
    private final Map<Object, Integer> names = new HashMap<>();
    private final StringBuilder instructions = new StringBuilder();
    private final HoleAssembler code = new Holes();
    private int[] holes = new int[64];
    private int holeCount;
    private int labelCount;

    /** The labels from the given one on are each used inside a single segment. */
    Extractor(Layout layout, int firstLocalLabel) {
      this.layout = layout;
      this.firstLocalLabel = firstLocalLabel;
    }

    Segment record(List<Op> ops) {
      instructions.setLength(0);
      holeCount = 0;
      labelCount = 0;
      ChunkWriter writer = new ChunkWriter(code, layout, this);
      int[] holesBefore = new int[ops.size() + 1];
      for (int i = 0; i < ops.size(); i++) {
        Op op = ops.get(i);
        instructions.append(op instanceof Op.Mark mark && !isLocal(mark.label()) ? '!' : ';');
        op.writeTo(writer);
        holesBefore[i + 1] = holeCount;
      }
      return new Segment(
          ops, instructions.toString(), Arrays.copyOf(holes, holeCount), holesBefore);
    }

    @Override
    public boolean isLocal(int label) {
      return label >= firstLocalLabel;
    }

    @Override
    public int address(int label) {
      return label;
    }

    @Override
    public String owner(int label) {
      return Integer.toString(label);
    }

    private void name(Object name) {
      int number = names.computeIfAbsent(name, key -> names.size());
      instructions.append((char) (number >>> Character.SIZE)).append((char) number);
    }

    private final class Holes extends HoleAssembler {
      Holes() {
        super(new Instructions());
      }

      @Override
      public void iconst(int constant) {
        if (holeCount == holes.length) {
          holes = Arrays.copyOf(holes, holeCount * 2);
        }
        holes[holeCount++] = constant;
        instructions.append((char) Opcodes.ICONST_0);
      }

      @Override
      public void lconst(long constant) {
        iconst((int) (constant >> Integer.SIZE));
        iconst((int) constant);
        instructions.append((char) Opcodes.LCONST_0);
      }
    }

    /** Knows the kinds of instruction that ops are made of. */
    private final class Instructions extends MethodVisitor {
      Instructions() {
        super(Opcodes.ASM9);
      }

      @Override
      public void visitInsn(int opcode) {
        instructions.append((char) opcode);
      }

      @Override
      public void visitVarInsn(int opcode, int local) {
        instructions.append((char) opcode).append((char) local);
      }

      @Override
      public void visitLdcInsn(Object text) {
        visitInsn(Opcodes.LDC);
        name(text);
      }

      @Override
      public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        visitMethodInsn(opcode, owner, name, descriptor, false);
      }

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String name, String descriptor, boolean isInterface) {
        visitInsn(opcode);
        name(owner);
        name(name);
        name(descriptor);
      }

      @Override
      public void visitJumpInsn(int opcode, Label label) {
        visitInsn(opcode);
        visitLabel(label);
      }

      @Override
      public void visitLabel(Label label) {
        if (label.info == null) {
          label.info = labelCount++;
        }
        instructions.append(':').append((char) (int) label.info);
      }
    }
  }
}
