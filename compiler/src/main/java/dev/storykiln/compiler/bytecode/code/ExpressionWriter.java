package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Failures;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Arithmetic;
import dev.storykiln.runtime.spi.Builtins;
import dev.storykiln.runtime.spi.CallStack;
import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.spi.Operators;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.CaseUtils;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes small expressions, and the ops that store them. None takes a branch: a condition leaves 1
 * or 0 on the stack. As a visitor, it gives the code that it has added to.
 */
final class ExpressionWriter implements Condition.Visitor<Assembler>, Value.Visitor<Assembler> {
  static final String STEP = Type.getInternalName(Step.class);
  static final String STACK = Type.getInternalName(CallStack.class);
  static final int STEP_LOCAL = 0;
  static final int WORDS_LOCAL = 2;
  static final int LINES_LOCAL = 3;

  private static final String ARITHMETIC = Type.getInternalName(Arithmetic.class);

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

  void loadStack() {
    loadStep();
    code.getfield(STEP, "stack", "L" + STACK + ";");
  }

  void loadWord(int word) {
    code.loadObject(WORDS_LOCAL);
    code.iconst(word);
    code.visitInsn(Opcodes.LALOAD);
  }

  void blame(Span span) {
    loadStep();
    code.iconst(layout.site(span));
    code.putfield(STEP, "site", "I");
  }

  void push(Condition condition) {
    condition.accept(this);
  }

  void push(Value value) {
    value.accept(this);
  }

  @Override
  public Assembler isSet(Condition.IsSet isSet) {
    int bit = layout.bit(isSet.flag());
    loadWord(bit / Long.SIZE);
    code.apply(Opcodes.LUSHR, bit % Long.SIZE);
    code.visitInsn(Opcodes.L2I);
    code.apply(Opcodes.IAND, 1);
    return code;
  }

  @Override
  public Assembler not(Condition.Not not) {
    push(not.operand());
    code.apply(Opcodes.IXOR, 1);
    return code;
  }

  @Override
  public Assembler all(Condition.All all) {
    return join(all.terms(), Opcodes.IAND, 1);
  }

  @Override
  public Assembler any(Condition.Any any) {
    return join(any.terms(), Opcodes.IOR, 0);
  }

  private Assembler join(List<Condition> terms, int opcode, int ifEmpty) {
    if (terms.isEmpty()) {
      code.iconst(ifEmpty);
    }
    for (int i = 0; i < terms.size(); i++) {
      push(terms.get(i));
      if (i > 0) {
        code.visitInsn(opcode);
      }
    }
    return code;
  }

  @Override
  public Assembler compare(Condition.Compare compare) {
    Condition.Relation relation = compare.relation();
    // Equal sides tell whether the relation is the opposite of what is worked out.
    boolean inverted = relation.holds(0, 0);
    boolean ifLess = relation.holds(0, 1) != inverted;
    boolean ifGreater = relation.holds(1, 0) != inverted;
    order(compare);
    if (ifLess && ifGreater) {
      code.apply(Opcodes.IAND, 1);
    } else {
      if (ifGreater) {
        code.visitInsn(Opcodes.INEG);
      }
      code.apply(Opcodes.IUSHR, Integer.SIZE - 1);
    }
    if (inverted) {
      code.apply(Opcodes.IXOR, 1);
    }
    return code;
  }

  /** Pushes -1, 0 or 1. */
  private void order(Condition.Compare compare) {
    if (Failures.canFail(compare)) {
      blame(compare.span());
    }
    push(compare.left());
    push(compare.right());
    code.lcmp();
  }

  /**
   * Pushes what a jump tests, and gives the jump that is taken if the condition is {@code when}.
   */
  int test(Condition condition, boolean when) {
    if (condition instanceof Condition.Not not) {
      return test(not.operand(), !when);
    } else if (condition instanceof Condition.Compare compare) {
      order(compare);
      return switch (compare.relation()) {
        case EQUAL -> when ? Opcodes.IFEQ : Opcodes.IFNE;
        case UNEQUAL -> when ? Opcodes.IFNE : Opcodes.IFEQ;
        case LESS -> when ? Opcodes.IFLT : Opcodes.IFGE;
        case AT_LEAST -> when ? Opcodes.IFGE : Opcodes.IFLT;
        case GREATER -> when ? Opcodes.IFGT : Opcodes.IFLE;
        case AT_MOST -> when ? Opcodes.IFLE : Opcodes.IFGT;
      };
    }
    push(condition);
    return when ? Opcodes.IFNE : Opcodes.IFEQ;
  }

  @Override
  public Assembler truthy(Condition.Truthy truthy) {
    blame(truthy.span());
    push(truthy.value());
    if (truthy.value() instanceof Value.Apply apply && apply.builtin().givesBoolean()) {
      code.visitInsn(Opcodes.L2I);
      return code;
    }
    loadStep();
    code.invokestatic(Type.getInternalName(Operators.class), "truthy", "(JL" + STEP + ";)I", false);
    return code;
  }

  @Override
  public Assembler constant(Value.Constant constant) {
    code.lconst(constant.number());
    return code;
  }

  @Override
  public Assembler literal(Value.Literal literal) {
    code.lconst(layout.literals().word(literal.datum()));
    return code;
  }

  @Override
  public Assembler read(Value.Read read) {
    locate(read.variable());
    code.visitInsn(Opcodes.LALOAD);
    return code;
  }

  /** Pushes a variable's array and its index there. */
  private void locate(VariableSymbol variable) {
    switch (variable.storage()) {
      case GLOBAL -> code.loadObject(WORDS_LOCAL);
      case REGISTER -> {
        loadStep();
        code.getfield(STEP, "registers", "[J");
      }
      case LOCAL -> {
        loadStack();
        code.getfield(STACK, "slots", "[J");
        loadStack();
        code.getfield(STACK, "base", "I");
        code.apply(Opcodes.IADD, layout.place(variable));
        return;
      }
    }
    code.iconst(layout.place(variable));
  }

  @Override
  public Assembler address(Value.Address address) {
    int place = layout.place(address.variable());
    if (address.variable().storage() == VariableSymbol.Storage.LOCAL) {
      loadStep();
      code.iconst(place);
      code.invokevirtual(STEP, "address", "(I)J", false);
    } else {
      code.lconst(Word.of(Word.REFERENCE, place));
    }
    return code;
  }

  @Override
  public Assembler roll(Value.Roll roll) {
    loadStep();
    push(roll.low());
    push(roll.high());
    code.invokevirtual(STEP, "roll", "(JJ)J", false);
    return code;
  }

  @Override
  public Assembler chain(Value.Chain chain) {
    push(chain.first());
    for (Value.Operation operation : chain.operations()) {
      push(operation.operand());
      operate(operation);
    }
    return code;
  }

  private Assembler operate(Value.Operation operation) {
    return switch (operation.operator()) {
      case ADD -> binary("java/lang/Math", "addExact");
      case SUBTRACT -> binary("java/lang/Math", "subtractExact");
      case MULTIPLY -> binary("java/lang/Math", "multiplyExact");
      case DIVIDE -> division(operation, Opcodes.LDIV, "divide");
      case REMAINDER -> division(operation, Opcodes.LREM, "remainder");
      case WRAPPING_ADD -> wrapping(Opcodes.LADD);
      case WRAPPING_SUBTRACT -> wrapping(Opcodes.LSUB);
      case WRAPPING_MULTIPLY -> wrapping(Opcodes.LMUL);
      case WRAPPING_DIVIDE -> {
        division(operation, Opcodes.LDIV, "divide");
        yield wrapping(Opcodes.NOP);
      }
    };
  }

  /**
   * Dividing by a positive constant cannot fail, and the JIT compiler makes it a multiplication.
   */
  private Assembler division(Value.Operation operation, int opcode, String checked) {
    if (operation.operand() instanceof Value.Constant divisor && divisor.number() > 0) {
      code.visitInsn(opcode);
      return code;
    }
    return binary(ARITHMETIC, checked);
  }

  private Assembler binary(String owner, String method) {
    code.invokestatic(owner, method, "(JJ)J", false);
    return code;
  }

  private Assembler wrapping(int opcode) {
    code.visitInsn(opcode);
    code.visitInsn(Opcodes.L2I);
    code.visitInsn(Opcodes.I2L);
    return code;
  }

  /** Works out both sides, which in a small one cannot fail. */
  @Override
  public Assembler select(Value.Select select) {
    push(select.condition());
    push(select.then());
    push(select.otherwise());
    code.invokestatic(ARITHMETIC, "select", "(IJJ)J", false);
    return code;
  }

  /** The runtime's method has the built-in's name, in camel case. */
  @Override
  public Assembler apply(Value.Apply apply) {
    apply.operands().forEach(this::push);
    loadStep();
    Class<?> owner = apply.builtin().isOperator() ? Operators.class : Builtins.class;
    code.invokestatic(
        Type.getInternalName(owner),
        methodName(apply.builtin()),
        "(" + "J".repeat(apply.operands().size()) + "L" + STEP + ";)J",
        false);
    return code;
  }

  static String methodName(Enum<?> constant) {
    // The library lower-cases by the default locale, in which I may become a dotless i.
    return CaseUtils.toCamelCase(constant.name().toLowerCase(Locale.ROOT), false, '_');
  }

  void assign(Statement.Assign assign) {
    VariableSymbol variable = assign.variable();
    if (Failures.canFail(assign.value())) {
      blame(assign.span());
    }
    startWrite(variable);
    push(assign.value());
    if (!variable.bounds().isAll()) {
      code.lconst(variable.bounds().max());
      binary("java/lang/Math", "min");
      code.lconst(variable.bounds().min());
      binary("java/lang/Math", "max");
    }
    finishWrite(variable.storage());
  }

  void draw(Statement.Draw draw) {
    startWrite(draw.result());
    loadStep();
    code.iconst(layout.bit(draw.drawn().get(0)));
    code.iconst(draw.drawn().size());
    code.invokevirtual(STEP, "draw", "(II)J", false);
    finishWrite(draw.result().storage());
  }

  void setFlag(int bit, boolean value) {
    startWrite(bit / Long.SIZE);
    loadWord(bit / Long.SIZE);
    code.lconst(value ? 1L << bit : ~(1L << bit));
    code.visitInsn(value ? Opcodes.LOR : Opcodes.LAND);
    finishWrite(VariableSymbol.Storage.GLOBAL);
  }

  void write(int word, long value) {
    startWrite(word);
    code.lconst(value);
    finishWrite(VariableSymbol.Storage.GLOBAL);
  }

  private void startWrite(VariableSymbol variable) {
    if (variable.storage() == VariableSymbol.Storage.GLOBAL) {
      startWrite(layout.place(variable));
    } else {
      locate(variable);
    }
  }

  private void startWrite(int word) {
    code.loadObject(writesDirectly ? WORDS_LOCAL : STEP_LOCAL);
    code.iconst(word);
  }

  private void finishWrite(VariableSymbol.Storage storage) {
    if (writesDirectly || storage != VariableSymbol.Storage.GLOBAL) {
      code.visitInsn(Opcodes.LASTORE);
    } else {
      code.invokevirtual(STEP, "write", "(IJ)V", false);
    }
  }

  void offer(int bit, Condition guard) {
    loadStep();
    code.dup();
    code.getfield(STEP, "offers", "J");
    push(guard);
    code.visitInsn(Opcodes.I2L);
    code.apply(Opcodes.LSHL, bit);
    code.visitInsn(Opcodes.LOR);
    code.putfield(STEP, "offers", "J");
  }
}
