package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.layout.Layout;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/** Finds the most bytes that an op can add to a method, by writing it to nowhere. */
final class OpSizes implements ChunkWriter.Links {
  /** A case of the switch for a mark, or for a jump to another chunk the code that leaves. */
  private static final int LINK_BYTES = 4;

  private final ByteCounter counter = new ByteCounter();
  private final ChunkWriter writer;

  OpSizes(Layout layout) {
    writer = new ChunkWriter(new HoleAssembler(counter), layout, this);
  }

  int of(Op op) {
    if (op instanceof Op.Mark) {
      return LINK_BYTES;
    }
    int before = counter.getMaxSize();
    op.writeTo(writer);
    boolean branches = op.bare() instanceof Op.Transfer && !op.leaves();
    return counter.getMaxSize() - before + (branches ? LINK_BYTES : 0);
  }

  @Override
  public boolean isLocal(int label) {
    return false;
  }

  @Override
  public int address(int label) {
    return Integer.MAX_VALUE;
  }

  @Override
  public String owner(int label) {
    return "";
  }

  private static final class ByteCounter extends CodeSizeEvaluator {
    ByteCounter() {
      super(Opcodes.ASM9, null);
    }

    /** A method this small has no wide jumps, so each has the size of an {@code iinc}. */
    @Override
    public void visitJumpInsn(int opcode, Label label) {
      visitIincInsn(0, 0);
    }
  }
}
