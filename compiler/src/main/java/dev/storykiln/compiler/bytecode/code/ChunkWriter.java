package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.CompiledProgram;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes one chunk's method: a switch over its doors, then its ops. */
final class ChunkWriter {
  private static final int DOOR_LOCAL = 2;
  private static final int LAST_LINE_IN_CLASS_FILES = 65_535;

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

  void write() {
    enter();
    for (Op op : chunks.ops(number)) {
      if (op instanceof Op.Mark mark) {
        code.land(label(mark.label()));
      } else if (op instanceof Op.Line line) {
        line(line.span());
      } else if (op instanceof Op.Transfer transfer) {
        transfer(transfer);
      } else if (op instanceof Op.Assign assign) {
        expressions.assign(assign.statement());
      } else if (op instanceof Op.SetFlag set) {
        expressions.setFlag(set.bit(), set.value());
      } else if (op instanceof Op.Write write) {
        expressions.write(write.word(), write.value());
      } else if (op instanceof Op.Offer offer) {
        expressions.offer(offer.bit(), offer.guard());
      } else if (!(op instanceof Op.Seam)) {
        stepCall(op);
      }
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
    code.visitFrame(Opcodes.F_APPEND, 1, new Object[] {"[J"}, 0, null);
    List<Integer> doors = chunks.doors(number);
    if (!doors.isEmpty()) {
      Label[] cases = new Label[doors.size()];
      for (int door = 0; door < cases.length; door++) {
        cases[door] = label(doors.get(door));
      }
      code.loadInt(DOOR_LOCAL);
      code.switchTo(cases);
    }
  }

  private Label label(int label) {
    return labels.computeIfAbsent(label, key -> new Label());
  }

  private void line(Span span) {
    source = span.file().name();
    if (span.line() <= LAST_LINE_IN_CLASS_FILES) {
      Label here = new Label();
      code.mark(here);
      code.visitLineNumber(span.line(), here);
    }
  }

  private void transfer(Op.Transfer transfer) {
    int opcode = Opcodes.GOTO;
    if (transfer instanceof Op.Branch branch) {
      expressions.condition(branch.condition());
      opcode = branch.when() ? Opcodes.IFNE : Opcodes.IFEQ;
    } else if (transfer instanceof Op.BranchIfFull full) {
      call("offered", "()I");
      code.iconst(full.limit());
      opcode = Opcodes.IF_ICMPGE;
    } else if (chunks.chunkOf(transfer.target()) != number) {
      leaveWith(chunks.address(transfer.target()));
      return;
    }
    code.visitJumpInsn(opcode, label(transfer.target()));
  }

  private void stepCall(Op op) {
    if (op instanceof Op.Say say) {
      call("say", "(I)V", say.entry());
    } else if (op instanceof Op.SayIf say) {
      push(say.entry());
      expressions.condition(say.condition());
      expressions.callStep("sayIf", "(II)V");
    } else if (op instanceof Op.ListOffers list) {
      call("listOffers", "(I)V", list.first());
    } else if (op instanceof Op.Await await) {
      call("await", "(III)V", await.menu(), await.firstOffer(), await.limit());
      leaveWith(CompiledProgram.DONE);
    } else if (op instanceof Op.Capture capture) {
      push();
      expressions.loadWord(capture.word());
      expressions.callStep("capture", "(J)V");
    } else if (op instanceof Op.CountJump jump) {
      expressions.blame(jump.span());
      call("countJump", "()V");
    } else if (op instanceof Op.EnterCall enter) {
      expressions.blame(enter.span());
      call("call", "(I)V", enter.entry());
    } else if (op instanceof Op.Return back) {
      expressions.blame(back.span());
      code.iconst(CompiledProgram.DONE - 1);
      call("leaveCall", "()I");
      code.visitInsn(Opcodes.ISUB);
      code.visitInsn(Opcodes.IRETURN);
    } else {
      call("reset", "()V");
    }
  }

  private void call(String method, String descriptor, int... arguments) {
    push(arguments);
    expressions.callStep(method, descriptor);
  }

  /** Pushes the step, and the first arguments of a call to it. */
  private void push(int... arguments) {
    expressions.loadStep();
    for (int argument : arguments) {
      code.iconst(argument);
    }
  }

  private void leaveWith(int address) {
    code.iconst(address);
    code.visitInsn(Opcodes.IRETURN);
  }
}
