package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.spi.Lines;
import dev.storykiln.runtime.spi.Screen;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes ops as the body of one chunk's method. */
final class ChunkWriter {
  private static final int OFFSET_LOCAL = 1;
  static final String METHOD = "play";
  static final String DESCRIPTOR = "(L" + ExpressionWriter.STEP + ";I)I";
  private static final int LAST_LINE_IN_CLASS_FILES = 65_535;
  private static final String SCREEN = Type.getInternalName(Screen.class);
  private static final String LINES = Type.getInternalName(Lines.class);

  /** Where labels are, as seen from the chunk. */
  interface Links {
    boolean isLocal(int label);

    int address(int label);

    /** The internal name of the class that holds it. */
    String owner(int label);
  }

  private final Links links;
  private final HoleAssembler code;
  private final ExpressionWriter expressions;
  private final Map<Integer, Label> labels = new LinkedHashMap<>();
  private final SourceFile mainFile;
  private @Nullable SourceFile source;

  ChunkWriter(HoleAssembler code, Layout layout, Links links) {
    this.links = links;
    this.code = code;
    this.expressions = new ExpressionWriter(code, layout);
    this.mainFile = layout.story().files().get(0);
  }

  ExpressionWriter expressions() {
    return expressions;
  }

  /** Writes a switch over the entry points and then the ops, and gives their source file's name. */
  String write(List<Integer> entryPoints, List<Op> ops) {
    begin(entryPoints, ops.stream().anyMatch(Op.Filled.class::isInstance));
    for (Op op : ops) {
      op.writeTo(this);
    }
    for (Map.Entry<Integer, Label> label : labels.entrySet()) {
      if (!links.isLocal(label.getKey())) {
        code.land(label.getValue());
        leaveWith(links.address(label.getKey()));
      }
    }
    return Objects.requireNonNullElse(source, mainFile).name();
  }

  private void begin(List<Integer> entryPoints, boolean readsOperands) {
    expressions.loadStep();
    code.getfield(ExpressionWriter.STEP, "words", "[J");
    code.visitVarInsn(Opcodes.ASTORE, ExpressionWriter.WORDS_LOCAL);
    expressions.loadStep();
    code.getfield(ExpressionWriter.STEP, "screen", "L" + SCREEN + ";");
    code.getfield(SCREEN, "lines", "L" + LINES + ";");
    code.visitVarInsn(Opcodes.ASTORE, ExpressionWriter.LINES_LOCAL);
    if (readsOperands) {
      expressions.loadStep();
      code.getfield(ExpressionWriter.STEP, "operands", "[I");
      code.visitVarInsn(Opcodes.ASTORE, HoleAssembler.OPERANDS_LOCAL);
      expressions.loadStep();
      code.getfield(ExpressionWriter.STEP, "row", "I");
      code.visitVarInsn(Opcodes.ISTORE, HoleAssembler.ROW_LOCAL);
    }
    Object[] locals = {ExpressionWriter.STEP, Opcodes.INTEGER, "[J", LINES, "[I", Opcodes.INTEGER};
    int localCount = readsOperands ? locals.length : HoleAssembler.OPERANDS_LOCAL;
    code.visitFrame(Opcodes.F_FULL, localCount, locals, 0, null);

    if (!entryPoints.isEmpty()) {
      code.loadInt(OFFSET_LOCAL);
      code.switchTo(entryPoints.stream().map(this::label).toArray(Label[]::new));
    }
  }

  private Label label(int label) {
    return labels.computeIfAbsent(label, key -> new Label());
  }

  void mark(int label) {
    code.land(label(label));
  }

  void line(Span span) {
    source = source == null ? span.file() : source;
    if (span.file().equals(source) && span.line() <= LAST_LINE_IN_CLASS_FILES) {
      Label here = new Label();
      code.mark(here);
      code.visitLineNumber(span.line(), here);
    }
  }

  void fill(Op op, int[] operands) {
    code.fill(operands);
    op.writeTo(this);
    if (op instanceof Op.Enter) {
      // The routine has had operands of its own, and the rest of the stencil may be in another
      // chunk.
      expressions.loadStep();
      code.loadObject(HoleAssembler.OPERANDS_LOCAL);
      code.putfield(ExpressionWriter.STEP, "operands", "[I");
      expressions.loadStep();
      code.loadInt(HoleAssembler.ROW_LOCAL);
      code.putfield(ExpressionWriter.STEP, "row", "I");
    }
  }

  void jump(int target) {
    if (links.isLocal(target)) {
      code.goTo(label(target));
    } else {
      leaveWith(links.address(target));
    }
  }

  void branch(Condition condition, boolean when, int target) {
    code.visitJumpInsn(expressions.test(condition, when), label(target));
  }

  void branchIfFull(int limit, int target) {
    call(Op.Invoke.of(Op.Receiver.STEP, "offered"), "I");
    code.iconst(limit);
    code.ificmpge(label(target));
  }

  void capture(int word) {
    code.loadObject(ExpressionWriter.LINES_LOCAL);
    expressions.loadWord(word);
    code.invokevirtual(LINES, "add", "(J)V", false);
  }

  void invoke(Op.Invoke invoke) {
    if (invoke.next() == Op.Next.RESULT) {
      code.iconst(CompiledProgram.DONE - 1);
      call(invoke, "I");
      code.visitInsn(Opcodes.ISUB);
      code.visitInsn(Opcodes.IRETURN);
      return;
    }
    call(invoke, "V");
    if (invoke.next() == Op.Next.NOWHERE) {
      leaveWith(CompiledProgram.DONE);
    }
  }

  void enter(Op.Enter enter) {
    call(enter.start(), "Z");
    if (enter.unsetLocals() > 0) {
      call(Op.Invoke.of(Op.Receiver.STACK, "clearLocals", enter.unsetLocals()), "V");
    }
    code.ifeq(label(enter.target()));
    expressions.loadStep();
    code.iconst(links.address(enter.target()) & CompiledProgram.OFFSET_MASK);
    code.invokestatic(links.owner(enter.target()), METHOD, DESCRIPTOR, false);
    code.visitVarInsn(Opcodes.ISTORE, OFFSET_LOCAL);
    Label returned = new Label();
    code.loadInt(OFFSET_LOCAL);
    code.iconst(CompiledProgram.DONE - 1 - enter.site());
    code.ificmpeq(returned);
    code.loadInt(OFFSET_LOCAL);
    code.visitInsn(Opcodes.IRETURN);
    code.land(returned);
  }

  void endLine(Op.Invoke invoke, int pause) {
    Label onwards = new Label();
    call(invoke, "Z");
    code.ifeq(onwards);
    leaveWith(CompiledProgram.DONE - 1 - pause);
    code.land(onwards);
  }

  private void call(Op.Invoke invoke, String result) {
    String owner = pushReceiver(invoke.receiver());
    StringBuilder descriptor = new StringBuilder("(");
    for (Object argument : invoke.arguments()) {
      descriptor.append(pushArgument(argument));
    }
    code.invokevirtual(owner, invoke.method(), descriptor + ")" + result, false);
  }

  /** Gives its class. */
  private String pushReceiver(Op.Receiver receiver) {
    return switch (receiver) {
      case STEP -> {
        expressions.loadStep();
        yield ExpressionWriter.STEP;
      }
      case LINES -> {
        code.loadObject(ExpressionWriter.LINES_LOCAL);
        yield LINES;
      }
      case STACK -> {
        expressions.loadStack();
        yield ExpressionWriter.STACK;
      }
    };
  }

  /** Gives its descriptor. */
  private String pushArgument(Object argument) {
    if (argument instanceof Value value) {
      expressions.push(value);
      return "J";
    } else if (argument instanceof Condition condition) {
      expressions.push(condition);
      return "I";
    } else if (argument instanceof String text) {
      code.aconst(text);
      return "Ljava/lang/String;";
    }
    code.iconst((Integer) argument);
    return "I";
  }

  void leaveWith(int address) {
    code.iconst(address);
    code.visitInsn(Opcodes.IRETURN);
  }
}
