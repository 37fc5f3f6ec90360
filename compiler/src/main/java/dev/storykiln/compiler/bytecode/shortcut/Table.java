package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.bytecode.classfile.PageConstants;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Rows of integers in one array of characters. Each column is only as wide as its values need, and
 * one whose values are all equal becomes a constant in the code.
 */
final class Table {
  /** Values are stored less {@code base}, in {@code width} characters from {@code offset}. */
  record Column(int base, int offset, int width) {}

  private final String owner;
  private final String field;
  private final List<Column> columns = new ArrayList<>();
  private final List<int[]> contents = new ArrayList<>();
  private int stride;

  Table(String owner, String field) {
    this.owner = owner;
    this.field = field;
  }

  Column add(int[] values) {
    int least = values.length == 0 ? 0 : values[0];
    int greatest = least;
    for (int value : values) {
      least = Math.min(least, value);
      greatest = Math.max(greatest, value);
    }
    int base = least == greatest ? least : Math.min(least, 0);
    int width = least == greatest ? 0 : 1 + Integer.signum((greatest - base) >>> Character.SIZE);
    Column column = new Column(base, stride, width);
    columns.add(column);
    contents.add(values);
    stride += width;
    return column;
  }

  /** Pads rows to a power of two if that wastes little, so that finding one takes only a shift. */
  void roundStride() {
    int rounded = Integer.highestOneBit(Math.max(1, stride * 2 - 1));
    stride = rounded * 3 <= stride * 4 || stride == 0 ? rounded : stride;
  }

  int stride() {
    return stride;
  }

  /** Declares the field, and fills it in the class's initialiser. */
  void initialise(
      ClassBuilder type, Assembler initialiser, ClassFiles classes, PageConstants pages) {
    char[] cells = new char[columns.isEmpty() ? 0 : contents.get(0).length * stride];
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      int[] values = contents.get(i);
      for (int part = 0; part < column.width(); part++) {
        for (int row = 0; row < values.length; row++) {
          int stored = values[row] - column.base();
          cells[row * stride + column.offset() + part] =
              (char) (stored >>> (part * Character.SIZE));
        }
      }
    }
    type.field(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, field, "[C");
    PageConstants.push(initialiser, classes, pages.add(new String(cells)));
    initialiser.invokevirtual("java/lang/String", "toCharArray", "()[C", false);
    initialiser.putstatic(owner, field, "[C");
  }

  /** Turns the row's number on the stack into its place, and stores that in a local. */
  void storeRow(Assembler code, int local) {
    code.apply(Opcodes.IMUL, stride);
    code.visitVarInsn(Opcodes.ISTORE, local);
  }

  /** Pushes a cell of the row whose place is in a local. */
  void load(Assembler code, int local, Column column) {
    if (column.width() == 0) {
      code.iconst(column.base());
      return;
    }
    for (int part = 0; part < column.width(); part++) {
      code.getstatic(owner, field, "[C");
      code.loadInt(local);
      code.apply(Opcodes.IADD, column.offset() + part);
      code.visitInsn(Opcodes.CALOAD);
      if (part > 0) {
        code.apply(Opcodes.ISHL, Character.SIZE);
        code.visitInsn(Opcodes.IOR);
      }
    }
    if (column.base() != 0) {
      code.apply(Opcodes.IADD, column.base());
    }
  }
}
