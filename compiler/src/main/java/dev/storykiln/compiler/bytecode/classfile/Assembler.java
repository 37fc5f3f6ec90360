package dev.storykiln.compiler.bytecode.classfile;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.InstructionAdapter;

/** ASM's instructions, with the few idioms that generated stories need. */
public class Assembler extends InstructionAdapter {
  public Assembler(MethodVisitor method) {
    super(Opcodes.ASM9, method);
    visitCode();
  }

  public void loadObject(int local) {
    visitVarInsn(Opcodes.ALOAD, local);
  }

  public void loadInt(int local) {
    visitVarInsn(Opcodes.ILOAD, local);
  }

  /** Applies an instruction to what is on the stack and a constant. */
  public void apply(int opcode, int constant) {
    iconst(constant);
    visitInsn(opcode);
  }

  public void create(String type) {
    visitTypeInsn(Opcodes.NEW, type);
    dup();
    invokespecial(type, "<init>", "()V", false);
  }

  /** Marks a jump's target, where the stack is empty and the locals are as at the last one. */
  public void land(Label label) {
    mark(label);
    visitFrame(Opcodes.F_SAME, 0, null, 0, null);
  }

  /** Switches on the integer on the stack, from 0. The last case takes all other values too. */
  public void switchTo(Label[] cases) {
    tableswitch(0, cases.length - 1, cases[cases.length - 1], cases);
  }

  public static Label[] labels(int count) {
    Label[] labels = new Label[count];
    for (int i = 0; i < count; i++) {
      labels[i] = new Label();
    }
    return labels;
  }

  /** Adds code that never runs, up to a size. It must follow an instruction that leaves. */
  public void padTo(int bytes) {
    Label end = new Label();
    mark(end);
    int missing = bytes - end.getOffset() - 2;
    if (missing >= 0) {
      land(new Label());
      for (int i = 0; i < missing; i++) {
        nop();
      }
      aconst(null);
      athrow();
    }
  }

  public void finishWith(int returnOpcode) {
    visitInsn(returnOpcode);
    finish();
  }

  public void finish() {
    visitMaxs(0, 0);
    visitEnd();
  }
}
