package dev.storykiln.compiler.bytecode.classfile;

import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Picks one of any number of cases by an integer, through a tree of small methods. Each takes an
 * object and the integer, and gives an object. It is how classes load lazily without reflection.
 */
public final class Dispatcher {
  public static final String DESCRIPTOR = "(Ljava/lang/Object;I)Ljava/lang/Object;";

  private static final int FAN_OUT_BITS = 8;

  /** Writes one case, which leaves its result on the stack. */
  public interface Case {
    void write(Assembler code, int number);
  }

  private final ClassFiles classes;
  private final String name;
  private final int count;
  private final int leafBits;
  private final Case each;

  /**
   * Plans a switchboard.
   *
   * @param leafBits a class holds two to this power of the cases themselves
   */
  public Dispatcher(ClassFiles classes, String name, int count, int leafBits, Case each) {
    this.classes = classes;
    this.name = name;
    this.count = count;
    this.leafBits = leafBits;
    this.each = each;
  }

  /**
   * Writes the root as the rest of a method whose locals 0 and 1 are the object and the integer.
   */
  public void writeInto(Assembler code) {
    int bits = leafBits;
    while ((count - 1) >> bits > 0) {
      bits += FAN_OUT_BITS;
    }
    write(code, 0, bits);
  }

  private void write(Assembler code, int first, int bits) {
    int shift = bits == leafBits ? 0 : bits - FAN_OUT_BITS;
    int last = (int) Math.min(count - 1L, first + (1L << bits) - 1);
    Label[] cases = Assembler.labels(((last - first) >> shift) + 1);
    code.loadInt(1);
    code.apply(Opcodes.ISUB, first);
    code.apply(Opcodes.ISHR, shift);
    code.switchTo(cases);
    for (int i = 0; i < cases.length; i++) {
      code.land(cases[i]);
      if (bits == leafBits) {
        each.write(code, first + i);
      } else {
        code.loadObject(0);
        code.loadInt(1);
        code.invokestatic(branch(first + (i << shift), shift), "pick", DESCRIPTOR, false);
      }
      code.visitInsn(Opcodes.ARETURN);
    }
    code.finish();
  }

  private String branch(int first, int bits) {
    String level = bits == leafBits ? "" : "Index" + bits + "_";
    ClassBuilder branch =
        classes.start(name + level + (first >> bits), ClassBuilder.INTERNAL, Object.class);
    write(branch.method(ClassBuilder.STATIC, "pick", DESCRIPTOR), first, bits);
    branch.finish();
    return branch.name();
  }
}
