package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.spi.Lines;
import dev.storykiln.runtime.spi.Screen;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes one chunk's method: a switch over its entry points, then its ops. */
final class ChunkWriter {
  private static final int OFFSET_LOCAL = 2;
  private static final int LAST_LINE_IN_CLASS_FILES = 65_535;
  private static final String SCREEN = Type.getInternalName(Screen.class);
  private static final String LINES = Type.getInternalName(Lines.class);

  private final Chunks chunks;
  private final int number;
  private final ClassBuilder type;
  private final Assembler code;
  private final ExpressionWriter expressions;
  private final Map<Integer, Label> labels = new LinkedHashMap<>();
  private String source;

  ChunkWriter(Chunks chunks, int number, ClassBuilder type, Layout layout) {
    this.chunks = chunks;
    this.number = number;
    this.type = type;
    this.code = type.method(ClassBuilder.PUBLIC, "run", "(L" + ExpressionWriter.STEP + ";I)I");
    this.expressions = new ExpressionWriter(code, layout);
    this.source = layout.story().files().get(0).name();
  }

  ExpressionWriter expressions() {
    return expressions;
  }

  void write() {
    enter();
    for (Op op : chunks.ops(number)) {
      op.writeTo(this);
    }
    for (Map.Entry<Integer, Label> label : labels.entrySet()) {
      if (chunks.chunkOf(label.getKey()) != number) {
        code.land(label.getValue());
        leaveWith(chunks.address(label.getKey()));
      }
    }
    code.finish();
    type.source(source);
  }

  private void enter() {
    expressions.loadStep();
    code.getfield(ExpressionWriter.STEP, "words", "[J");
    code.visitVarInsn(Opcodes.ASTORE, ExpressionWriter.WORDS_LOCAL);
    expressions.loadStep();
    code.getfield(ExpressionWriter.STEP, "screen", "L" + SCREEN + ";");
    code.getfield(SCREEN, "lines", "L" + LINES + ";");
    code.visitVarInsn(Opcodes.ASTORE, ExpressionWriter.LINES_LOCAL);
    code.visitFrame(Opcodes.F_APPEND, 2, new Object[] {"[J", LINES}, 0, null);
    List<Integer> entryPoints = chunks.entryPoints(number);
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
    source = span.file().name();
    if (span.line() <= LAST_LINE_IN_CLASS_FILES) {
      Label here = new Label();
      code.mark(here);
      code.visitLineNumber(span.line(), here);
    }
  }

  void jump(int target) {
    if (chunks.chunkOf(target) == number) {
      code.goTo(label(target));
    } else {
      leaveWith(chunks.address(target));
    }
  }

  void branch(Condition condition, boolean when, int target) {
    expressions.push(condition);
    code.visitJumpInsn(when ? Opcodes.IFNE : Opcodes.IFEQ, label(target));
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
    if (invoke.sequel() == Op.Sequel.RESULT) {
      code.iconst(CompiledProgram.DONE - 1);
      call(invoke, "I");
      code.visitInsn(Opcodes.ISUB);
      code.visitInsn(Opcodes.IRETURN);
      return;
    }
    call(invoke, "V");
    if (invoke.sequel() == Op.Sequel.NOWHERE) {
      leaveWith(CompiledProgram.DONE);
    }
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

  private void leaveWith(int address) {
    code.iconst(address);
    code.visitInsn(Opcodes.IRETURN);
  }
}
