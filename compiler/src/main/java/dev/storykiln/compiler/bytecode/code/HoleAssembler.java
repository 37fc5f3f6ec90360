package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Can write reads of operands in place of constants. Each integer that an op pushes is one
 * <em>hole</em>, and each long is two, the high half first.
 */
class HoleAssembler extends Assembler {
  /** In place of an operand's index: the hole keeps its constant. */
  static final int CONSTANT = -1;

  static final int OPERANDS_LOCAL = 4;
  static final int ROW_LOCAL = 5;

  private int[] operands = {};
  private int hole;

  HoleAssembler(MethodVisitor method) {
    super(method);
  }

  /** Says which operand of the row fills each of the next holes. */
  void fill(int[] next) {
    operands = next;
    hole = 0;
  }

  private boolean isConstant(int which) {
    return which >= operands.length || operands[which] == CONSTANT;
  }

  @Override
  public void iconst(int constant) {
    if (isConstant(hole)) {
      super.iconst(constant);
    } else {
      loadObject(OPERANDS_LOCAL);
      loadInt(ROW_LOCAL);
      super.iconst(operands[hole]);
      visitInsn(Opcodes.IADD);
      visitInsn(Opcodes.IALOAD);
    }
    hole++;
  }

  @Override
  public void lconst(long constant) {
    if (isConstant(hole) && isConstant(hole + 1)) {
      super.lconst(constant);
      hole += 2;
      return;
    }
    iconst((int) (constant >> Integer.SIZE));
    visitInsn(Opcodes.I2L);
    super.iconst(Integer.SIZE);
    visitInsn(Opcodes.LSHL);
    iconst((int) constant);
    visitInsn(Opcodes.I2L);
    super.lconst(0xffffffffL);
    visitInsn(Opcodes.LAND);
    visitInsn(Opcodes.LOR);
  }
}
