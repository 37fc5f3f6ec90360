package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.bytecode.classfile.Switchboard;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.runtime.spi.CompiledProgram;
import java.util.BitSet;

/** A story's statements and menus, as chunk classes and the addresses that lead into them. */
public final class StoryCode {
  private static final int CHUNKS_PER_INDEX_BITS = 8;

  private final Layout layout;
  private final Chunks chunks;
  private final int opening;
  private final int spareRegisters;

  /**
   * Plans the code.
   *
   * @param choicesWithoutCode the entries of choices whose shortcuts always succeed
   * @param methodBytes no method grows past this, unless a single op is larger
   */
  public StoryCode(Layout layout, Wording wording, BitSet choicesWithoutCode, int methodBytes) {
    this.layout = layout;
    Linearizer linearizer = new Linearizer(layout, wording);
    opening = linearizer.label(layout.story().opening());
    chunks =
        new Chunks(
            linearizer.flatten(choicesWithoutCode), methodBytes, layout.entries().count(), opening);
    spareRegisters = linearizer.splitter.registersUsed();
  }

  public int spareRegisters() {
    return spareRegisters;
  }

  public int chunkCount() {
    return chunks.count();
  }

  public int openingAddress() {
    return chunks.address(opening);
  }

  /** Each entry's address, as two characters. */
  public String addresses() {
    StringBuilder table = new StringBuilder();
    for (int entry = 0; entry < layout.entries().count(); entry++) {
      table.append((char) (chunks.address(entry) >>> 16)).append((char) chunks.address(entry));
    }
    return table.toString();
  }

  /** Writes the chunks, and the rest of a method that makes one by its number. */
  public void writeInto(Assembler factory, ClassFiles classes) {
    Switchboard.Case chunk =
        (code, number) -> {
          ClassBuilder type =
              classes.start("Code" + number, ClassBuilder.INTERNAL, CompiledProgram.Chunk.class);
          type.finishConstructor(type.constructor(ClassBuilder.INTERNAL), "()V");
          new ChunkWriter(chunks, number, type, layout).write();
          type.finish();
          code.create(type.name());
        };
    new Switchboard(classes, "Chunks", chunks.count(), CHUNKS_PER_INDEX_BITS, chunk)
        .writeInto(factory);
  }
}
