package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.bytecode.classfile.Dispatcher;
import dev.storykiln.compiler.bytecode.classfile.PageConstants;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.runtime.spi.CompiledProgram;
import java.util.BitSet;
import org.objectweb.asm.Opcodes;

/** A story's statements and menus, as chunk classes and the addresses that lead into them. */
public final class StoryCode {
  private static final String NAME = "Code";
  private static final int CHUNKS_PER_INDEX_BITS = 8;

  private final Layout layout;
  private final CodeSharing sharing;
  private final Chunks chunks;
  private final int opening;
  private final int methodBytes;
  private final int spareRegisters;

  /**
   * Plans the code.
   *
   * @param choicesWithoutCode the entries of choices whose shortcuts always succeed
   * @param methodBytes no method grows past this, unless a single op is larger
   * @param sharedFrom the number of ops from which places share their code
   */
  public StoryCode(
      Layout layout, Wording wording, BitSet choicesWithoutCode, int methodBytes, int sharedFrom) {
    this.layout = layout;
    Linearizer linearizer = new Linearizer(layout, wording);
    opening = linearizer.label(layout.story().opening());
    this.methodBytes = methodBytes;
    sharing = new CodeSharing(layout, linearizer.flatten(choicesWithoutCode), opening, sharedFrom);
    chunks =
        new Chunks(
            sharing.ops(),
            new OpSizes(layout),
            methodBytes,
            sharing.addressed(),
            layout.entries().count());
    spareRegisters = linearizer.splitter.registersUsed();
  }

  public int spareRegisters() {
    return spareRegisters;
  }

  /**
   * Pushes the arguments of {@link CompiledProgram}'s constructor, and adds the pages they name.
   */
  public void pushArguments(Assembler constructor, PageConstants pages) {
    constructor.iconst(chunks.count());
    constructor.iconst(sharing.pageCount());
    constructor.iconst(address(opening));
    StringBuilder addresses = new StringBuilder();
    for (int entry = 0; entry < layout.entries().count(); entry++) {
      appendCell(addresses, address(entry));
    }
    constructor.iconst(pages.add(addresses.toString()));
    pages.add(PauseFacts.of(layout));
    for (int page = 0; page < sharing.pageCount(); page++) {
      pages.add(sharing.page(page, this::address));
    }
  }

  static void appendCell(StringBuilder page, int cell) {
    page.append((char) (cell >>> Character.SIZE)).append((char) cell);
  }

  /** The pages of operands are numbered as chunks after the classes. */
  private int address(int label) {
    int position = sharing.position(label);
    return position == CodeSharing.NOT_SHARED
        ? chunks.address(label)
        : (chunks.count() << CompiledProgram.OFFSET_BITS) + position;
  }

  /** Writes the chunks, and the rest of a method that makes one by its number. */
  public void writeInto(Assembler factory, ClassFiles classes) {
    Dispatcher.Case chunk = (code, number) -> code.create(writeChunk(number, classes));
    new Dispatcher(classes, "Chunks", chunks.count(), CHUNKS_PER_INDEX_BITS, chunk)
        .writeInto(factory);
  }

  /** Gives the class's name. Its code is in a static method, so that other chunks can call it. */
  private String writeChunk(int number, ClassFiles classes) {
    ClassBuilder type =
        classes.start(NAME + number, ClassBuilder.INTERNAL, CompiledProgram.Chunk.class);
    type.finishConstructor(type.constructor(ClassBuilder.INTERNAL), "()V");
    HoleAssembler code =
        new HoleAssembler(
            type.visitMethod(ClassBuilder.STATIC, ChunkWriter.METHOD, ChunkWriter.DESCRIPTOR));
    type.source(
        new ChunkWriter(code, layout, new View(this, number, classes))
            .write(chunks.entryPoints(number), chunks.ops(number)));
    // HotSpot inlines into a method until the two together have 8,000 bytes. Inlining the runtime
    // at hundreds of places gains nothing, and makes its optimising compiler seven times as slow.
    code.padTo(methodBytes);
    code.finish();
    Assembler run = type.method(ClassBuilder.PUBLIC, "run", ChunkWriter.DESCRIPTOR);
    run.loadObject(1);
    run.loadInt(2);
    run.invokestatic(type.name(), ChunkWriter.METHOD, ChunkWriter.DESCRIPTOR, false);
    run.finishWith(Opcodes.IRETURN);
    type.finish();
    return type.name();
  }

  private record View(StoryCode code, int number, ClassFiles classes) implements ChunkWriter.Links {
    @Override
    public boolean isLocal(int label) {
      return code.chunks.chunkOf(label) == number;
    }

    @Override
    public int address(int label) {
      return code.address(label);
    }

    @Override
    public String owner(int label) {
      return classes.name(NAME + code.chunks.chunkOf(label));
    }
  }
}
