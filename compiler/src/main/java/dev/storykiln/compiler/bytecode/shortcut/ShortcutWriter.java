package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.bytecode.classfile.PageConstants;
import dev.storykiln.compiler.bytecode.shortcut.Table.Column;
import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the code that all of a story's shortcuts share. In Java it would read:
 *
 * <pre>
 * index = firstOutcome + gather(words, reads[0], 1) + gather(words, reads[1], 2) + ...;
 * if (slowPath != DIRECT) { if (slowPath == NO_SHORTCUT) return false; index += gatherExtra(...); }
 * try { words[counter] = addExact(words[counter], amount); } catch (...) { return false; }
 * assign(words, writes[0]); assign(words, writes[1]); ...
 * machine.arrive(row, firstChoice, OUTCOMES[index]);
 * </pre>
 *
 * <p>The parts are separate methods because HotSpot inlines none over 325 bytes.
 */
final class ShortcutWriter {
  private static final String MACHINE = Type.getInternalName(Machine.class);
  private static final String PROGRAM = Type.getInternalName(CompiledProgram.class);
  private static final String TAKE = "(L" + MACHINE + ";I)Z";

  /** The locals of the parts, which take the words and a row's place. */
  private static final int WORDS = 0;

  private static final int ROW = 1;

  /** The locals of {@code take}, after the machine and the choice. */
  private static final int TAKE_WORDS = 2;

  private static final int TAKE_ROW = 3;
  private static final int INDEX = 4;

  private final ClassBuilder type;
  private final ShortcutTables tables;
  private final Table steps;
  private final int firstChoice;

  ShortcutWriter(ClassBuilder type, ShortcutTables tables, int firstChoice) {
    this.type = type;
    this.tables = tables;
    this.steps = tables.steps;
    this.firstChoice = firstChoice;
  }

  void write(ClassBuilder program, ClassFiles classes, PageConstants pages) {
    Assembler initialiser = type.method(ClassBuilder.STATIC, "<clinit>", "()V");
    for (Table table : List.of(steps, tables.extras, tables.outcomes, tables.screens)) {
      table.initialise(type, initialiser, classes, pages);
    }
    initialiser.finishWith(Opcodes.RETURN);
    List<Consumer<Assembler>> terms = bits(steps, tables.reads, 0);
    terms.add(code -> steps.load(code, ROW, tables.firstOutcome));
    for (List<Column> threshold : tables.thresholds) {
      terms.add(code -> weigh(code, threshold));
    }
    sumMethod("gather", terms);
    sumMethod("gatherExtra", bits(tables.extras, tables.extraReads, tables.reads.size()));
    assignMethod();
    take(export(program, "shortcut", TAKE));
    screenCell(export(program, "shortcutMenu", "(I)I"), tables.menu).finishWith(Opcodes.IRETURN);
    screenCell(export(program, "shortcutLineCount", "(I)I"), tables.lineCount)
        .finishWith(Opcodes.IRETURN);
    line(export(program, "shortcutLine", "(II)I"));
  }

  /** Starts a static method, to which the program's method of the same name passes its call. */
  private Assembler export(ClassBuilder program, String name, String descriptor) {
    Assembler bridge = program.method(ClassBuilder.PUBLIC, name, descriptor);
    Type[] parameters = Type.getArgumentTypes(descriptor);
    for (int i = 0; i < parameters.length; i++) {
      bridge.load(i + 1, parameters[i]);
    }
    bridge.invokestatic(type.name(), name, descriptor, false);
    bridge.finishWith(Opcodes.IRETURN);
    return type.method(ClassBuilder.STATIC, name, descriptor);
  }

  private void take(Assembler code) {
    Label direct = new Label();
    Label refuse = new Label();
    code.loadObject(0);
    code.getfield(MACHINE, "words", "[J");
    code.visitVarInsn(Opcodes.ASTORE, TAKE_WORDS);
    code.loadInt(1);
    code.apply(Opcodes.ISUB, firstChoice);
    steps.storeRow(code, TAKE_ROW);
    callPart(code, "gather", "([JI)I");

    code.visitVarInsn(Opcodes.ISTORE, INDEX);
    code.visitFrame(
        Opcodes.F_APPEND, 3, new Object[] {"[J", Opcodes.INTEGER, Opcodes.INTEGER}, 0, null);
    slowPath(code, direct, refuse);
    code.land(direct);
    Label overflow = count(code);
    callPart(code, "assign", "([JI)V");
    code.loadObject(0);
    code.loadInt(TAKE_ROW);
    steps.load(code, TAKE_ROW, tables.firstChoice);
    code.loadInt(INDEX);
    tables.outcomes.storeRow(code, INDEX);
    tables.outcomes.load(code, INDEX, tables.outcome);
    code.invokevirtual(MACHINE, "arrive", "(III)V", false);
    code.iconst(1);
    code.visitInsn(Opcodes.IRETURN);
    code.mark(overflow);
    code.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/ArithmeticException"});
    code.pop();
    code.land(refuse);
    code.iconst(0);
    code.finishWith(Opcodes.IRETURN);
  }

  private void slowPath(Assembler code, Label direct, Label refuse) {
    steps.load(code, TAKE_ROW, tables.slowPath);
    code.ifeq(direct);
    steps.load(code, TAKE_ROW, tables.slowPath);
    code.iconst(ShortcutTables.NO_SHORTCUT);
    code.ificmpeq(refuse);
    code.loadObject(TAKE_WORDS);
    steps.load(code, TAKE_ROW, tables.slowPath);
    code.apply(Opcodes.ISUB, ShortcutTables.FIRST_EXTRA);
    tables.extras.storeRow(code, INDEX + 1);
    code.loadInt(INDEX + 1);
    code.invokestatic(type.name(), "gatherExtra", "([JI)I", false);
    code.loadInt(INDEX);
    code.visitInsn(Opcodes.IADD);
    code.visitVarInsn(Opcodes.ISTORE, INDEX);
  }

  /** Gives the label for an overflow. Nothing has changed by then, and the full code reports it. */
  private Label count(Assembler code) {
    Label[] guarded = Assembler.labels(3);
    code.visitTryCatchBlock(guarded[0], guarded[1], guarded[2], "java/lang/ArithmeticException");
    code.mark(guarded[0]);
    code.loadObject(TAKE_WORDS);
    steps.load(code, TAKE_ROW, tables.counterWord);
    code.dup2();
    code.visitInsn(Opcodes.LALOAD);
    steps.load(code, TAKE_ROW, tables.amount);
    code.visitInsn(Opcodes.I2L);
    code.invokestatic("java/lang/Math", "addExact", "(JJ)J", false);
    code.visitInsn(Opcodes.LASTORE);
    code.mark(guarded[1]);
    return guarded[2];
  }

  private void callPart(Assembler code, String name, String descriptor) {
    code.loadObject(TAKE_WORDS);
    code.loadInt(TAKE_ROW);
    code.invokestatic(type.name(), name, descriptor, false);
  }

  /** For each read, code that pushes its flag at its slot of the index. */
  private List<Consumer<Assembler>> bits(Table table, List<Column> reads, int firstSlot) {
    List<Consumer<Assembler>> terms = new ArrayList<>();
    for (Column read : reads) {
      int mask = 1 << (firstSlot + terms.size());
      terms.add(code -> gather(code, table, read, mask));
    }
    return terms;
  }

  private void gather(Assembler code, Table table, Column read, int mask) {
    code.loadObject(WORDS);
    table.load(code, ROW, read);
    if (tables.oneWord) {
      code.apply(Opcodes.IAND, 63);
    }
    code.iconst(mask);
    code.invokestatic(PROGRAM, "gather", "([JII)I", false);
  }

  private void weigh(Assembler code, List<Column> threshold) {
    code.loadObject(WORDS);
    threshold.forEach(column -> steps.load(code, ROW, column));
    code.invokestatic(PROGRAM, "weigh", "([JIII)I", false);
  }

  private void sumMethod(String name, List<Consumer<Assembler>> terms) {
    Assembler code = type.method(ClassBuilder.STATIC, name, "([JI)I");
    sum(code, terms);
    code.finishWith(Opcodes.IRETURN);
  }

  /** Adds terms up as a balanced tree, since the next step waits for the result. */
  private static void sum(Assembler code, List<Consumer<Assembler>> terms) {
    int half = terms.size() / 2;
    if (terms.isEmpty()) {
      code.iconst(0);
    } else if (half == 0) {
      terms.get(0).accept(code);
    } else {
      sum(code, terms.subList(0, half));
      sum(code, terms.subList(half, terms.size()));
      code.visitInsn(Opcodes.IADD);
    }
  }

  private void assignMethod() {
    Assembler code = type.method(ClassBuilder.STATIC, "assign", "([JI)V");
    for (Column write : tables.writes) {
      code.loadObject(WORDS);
      if (tables.oneWord) {
        code.iconst(0);
      } else {
        steps.load(code, ROW, write);
        code.apply(Opcodes.IUSHR, 7);
      }
      steps.load(code, ROW, write);
      code.invokestatic(PROGRAM, "assign", "([JII)V", false);
    }
    code.finishWith(Opcodes.RETURN);
  }

  /** Pushes a cell for the shortcut in local 0, where it leaves the row's place. */
  private Assembler screenCell(Assembler code, Column column) {
    code.loadInt(0);
    code.apply(Opcodes.IDIV, steps.stride());
    tables.screens.storeRow(code, 0);
    tables.screens.load(code, 0, column);
    return code;
  }

  /** {@code first + (second - first) * index}. */
  private void line(Assembler code) {
    screenCell(code, tables.firstLine);
    tables.screens.load(code, 0, tables.secondLine);
    tables.screens.load(code, 0, tables.firstLine);
    code.visitInsn(Opcodes.ISUB);
    code.loadInt(1);
    code.visitInsn(Opcodes.IMUL);
    code.visitInsn(Opcodes.IADD);
    code.finishWith(Opcodes.IRETURN);
  }
}
