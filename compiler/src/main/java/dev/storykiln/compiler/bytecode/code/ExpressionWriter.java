package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.spi.Step;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes light expressions, and the ops that store them. A condition leaves 1 or 0 on the stack,
 * and takes no branch.
 */
final class ExpressionWriter {
  static final String STEP = Type.getInternalName(Step.class);
  static final int STEP_LOCAL = 1;
  static final int WORDS_LOCAL = 3;

  private final Assembler code;
  private final Layout layout;
  private final boolean writesDirectly;

  ExpressionWriter(Assembler code, Layout layout) {
    this.code = code;
    this.layout = layout;
    this.writesDirectly = layout.wordCount() <= CompiledProgram.SNAPSHOT_WORDS;
  }

  void loadStep() {
    code.loadObject(STEP_LOCAL);
  }

  void callStep(String method, String descriptor) {
    code.invokevirtual(STEP, method, descriptor, false);
  }

  void loadWord(int word) {
    code.loadObject(WORDS_LOCAL);
    code.iconst(word);
    code.visitInsn(Opcodes.LALOAD);
  }

  /** Says which line is at fault if the next code fails. */
  void blame(Span span) {
    loadStep();
    code.iconst(layout.site(span));
    code.putfield(STEP, "site", "I");
  }

  void condition(Condition condition) {
    if (condition instanceof Condition.IsSet isSet) {
      int bit = layout.bit(isSet.flag());
      loadWord(bit / Long.SIZE);
      code.apply(Opcodes.LUSHR, bit % Long.SIZE);
      code.visitInsn(Opcodes.L2I);
      code.apply(Opcodes.IAND, 1);
    } else if (condition instanceof Condition.Not not) {
      condition(not.operand());
      code.apply(Opcodes.IXOR, 1);
    } else if (condition instanceof Condition.All all) {
      join(all.terms(), Opcodes.IAND, 1);
    } else if (condition instanceof Condition.Any any) {
      join(any.terms(), Opcodes.IOR, 0);
    } else {
      compare((Condition.Compare) condition);
    }
  }

  private void join(List<Condition> terms, int opcode, int ifEmpty) {
    if (terms.isEmpty()) {
      code.iconst(ifEmpty);
    }
    for (int i = 0; i < terms.size(); i++) {
      condition(terms.get(i));
      if (i > 0) {
        code.visitInsn(opcode);
      }
    }
  }

  private void compare(Condition.Compare compare) {
    Condition.Relation relation = compare.relation();
    // Equal sides tell whether the relation is the opposite of what is worked out.
    boolean inverted = relation.holds(0, 0);
    boolean ifLess = relation.holds(0, 1) != inverted;
    boolean ifGreater = relation.holds(1, 0) != inverted;
    if (Weights.canFail(compare)) {
      blame(compare.span());
    }
    value(compare.left());
    value(compare.right());
    if (!ifLess) {
      code.dup2X2();
      code.pop2();
    }
    code.invokestatic(STEP, ifLess && ifGreater ? "differ" : "less", "(JJ)I", false);
    if (inverted) {
      code.apply(Opcodes.IXOR, 1);
    }
  }

  void value(Value value) {
    if (value instanceof Value.Constant constant) {
      code.lconst(constant.number());
    } else if (value instanceof Value.Read read) {
      read(read.variable());
    } else if (value instanceof Value.Roll roll) {
      loadStep();
      value(roll.low());
      value(roll.high());
      callStep("roll", "(JJ)J");
    } else {
      Value.Chain chain = (Value.Chain) value;
      value(chain.first());
      for (Value.Operation operation : chain.operations()) {
        value(operation.operand());
        operate(operation.operator());
      }
    }
  }

  private void read(VariableSymbol variable) {
    if (OpList.isScratch(variable)) {
      loadStep();
      code.iconst(OpList.slotOf(variable));
      callStep("kept", "(I)J");
    } else {
      loadWord(layout.word(variable));
    }
  }

  private void operate(Value.Operator operator) {
    switch (operator) {
      case ADD -> math("addExact");
      case SUBTRACT -> math("subtractExact");
      case MULTIPLY -> math("multiplyExact");
      case DIVIDE -> code.invokestatic(STEP, "divide", "(JJ)J", false);
      case REMAINDER -> code.invokestatic(STEP, "remainder", "(JJ)J", false);
    }
  }

  private void math(String method) {
    code.invokestatic("java/lang/Math", method, "(JJ)J", false);
  }

  void assign(Statement.Assign assign) {
    VariableSymbol variable = assign.variable();
    if (Weights.canFail(assign.value())) {
      blame(assign.span());
    }
    boolean scratch = OpList.isScratch(variable);
    if (scratch) {
      loadStep();
      code.iconst(OpList.slotOf(variable));
    } else {
      startWrite(layout.word(variable));
    }
    value(assign.value());
    if (!variable.bounds().isAll()) {
      code.lconst(variable.bounds().max());
      math("min");
      code.lconst(variable.bounds().min());
      math("max");
    }
    if (scratch) {
      callStep("keep", "(IJ)V");
    } else {
      finishWrite();
    }
  }

  void setFlag(int bit, boolean value) {
    startWrite(bit / Long.SIZE);
    loadWord(bit / Long.SIZE);
    code.lconst(value ? 1L << bit : ~(1L << bit));
    code.visitInsn(value ? Opcodes.LOR : Opcodes.LAND);
    finishWrite();
  }

  void write(int word, long value) {
    startWrite(word);
    code.lconst(value);
    finishWrite();
  }

  private void startWrite(int word) {
    code.loadObject(writesDirectly ? WORDS_LOCAL : STEP_LOCAL);
    code.iconst(word);
  }

  private void finishWrite() {
    if (writesDirectly) {
      code.visitInsn(Opcodes.LASTORE);
    } else {
      callStep("write", "(IJ)V");
    }
  }

  void offer(int bit, Condition guard) {
    loadStep();
    code.dup();
    code.getfield(STEP, "offers", "J");
    condition(guard);
    code.visitInsn(Opcodes.I2L);
    code.apply(Opcodes.LSHL, bit);
    code.visitInsn(Opcodes.LOR);
    code.putfield(STEP, "offers", "J");
  }
}
