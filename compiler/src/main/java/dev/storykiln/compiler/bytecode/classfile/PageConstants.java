package dev.storykiln.compiler.bytecode.classfile;

import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.table.PageSource;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The numbered strings that a story's program serves as its pages, however long they are. */
public final class PageConstants {
  /** A string constant holds 65,535 bytes, and a character takes up to three. */
  public static final int LONGEST = 65_535 / 3;

  private static final int PAGES_PER_CLASS_BITS = 2;
  private static final String PROGRAM = Type.getInternalName(CompiledProgram.class);

  private final PageSource tables;
  private final int tableCount;
  private final List<String> added = new ArrayList<>();

  /** Starts with the pages of the tables, which it does not ask for until it writes them. */
  public PageConstants(PageSource tables, int tableCount) {
    this.tables = tables;
    this.tableCount = tableCount;
  }

  /** Gives the new page's number. */
  public int add(String page) {
    added.add(page);
    return tableCount + added.size() - 1;
  }

  /** Pushes a page, from a place that has no program at hand. */
  public static void push(Assembler code, ClassFiles classes, int page) {
    code.create(classes.name("Program"));
    code.iconst(page);
    code.invokevirtual(PROGRAM, "page", "(I)Ljava/lang/String;", false);
  }

  /** Writes the rest of a method of the program that takes a page's number. */
  public void writeInto(Assembler method, ClassFiles classes) {
    List<String> pages = new ArrayList<>();
    for (int number = 0; number < tableCount; number++) {
      pages.add(tables.page(number));
    }
    pages.addAll(added);
    // A long page's pieces become further pages.
    List<String> all = new ArrayList<>(pages);
    int[] firstPieces = new int[pages.size() + 1];
    for (int number = 0; number < pages.size(); number++) {
      String page = pages.get(number);
      firstPieces[number] = all.size();
      for (int at = 0; page.length() > LONGEST && at < page.length(); at += LONGEST) {
        all.add(page.substring(at, Math.min(page.length(), at + LONGEST)));
      }
    }
    firstPieces[pages.size()] = all.size();
    Dispatcher.Case page =
        (code, number) -> {
          if (all.get(number).length() <= LONGEST) {
            code.aconst(all.get(number));
          } else {
            code.loadObject(0);
            code.visitTypeInsn(Opcodes.CHECKCAST, PROGRAM);
            code.iconst(firstPieces[number]);
            code.iconst(firstPieces[number + 1] - firstPieces[number]);
            code.invokevirtual(PROGRAM, "join", "(II)Ljava/lang/String;", false);
          }
        };
    new Dispatcher(classes, "Text", all.size(), PAGES_PER_CLASS_BITS, page).writeInto(method);
  }
}
