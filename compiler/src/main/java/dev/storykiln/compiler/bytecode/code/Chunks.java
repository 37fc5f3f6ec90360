package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.runtime.spi.CompiledProgram;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Cuts ops into methods, and gives an address to each mark that is entered from outside its own.
 */
final class Chunks {
  private static final int CUT_BYTES = 64;
  private static final int NO_CHUNK = -1;

  private final List<List<Op>> chunks = new ArrayList<>();
  private final List<List<Integer>> entryPoints = new ArrayList<>();
  private final int[] chunkOfLabel;
  private final int[] addresses;

  /**
   * Cuts them.
   *
   * @param addressed the labels that need an address although no op names them
   * @param entryCount the labels below it need one too
   */
  Chunks(OpList ops, OpSizes sizes, int methodBytes, BitSet addressed, int entryCount) {
    cut(ops, sizes, methodBytes);
    int labelCount = ops.newLabel();
    chunkOfLabel = new int[labelCount];
    Arrays.fill(chunkOfLabel, NO_CHUNK);
    for (int chunk = 0; chunk < chunks.size(); chunk++) {
      entryPoints.add(new ArrayList<>());
      for (Op op : chunks.get(chunk)) {
        if (op instanceof Op.Mark mark) {
          chunkOfLabel[mark.label()] = chunk;
        }
      }
    }
    addresses = new int[labelCount];
    Arrays.fill(addresses, CompiledProgram.DONE);
    for (int chunk = 0; chunk < chunks.size(); chunk++) {
      for (Op op : chunks.get(chunk)) {
        if (op instanceof Op.Mark mark && addressed.get(mark.label())) {
          addEntryPoint(mark.label());
        } else if (op.bare() instanceof Op.Transfer transfer
            && (transfer instanceof Op.Enter || chunkOf(transfer.target()) != chunk)) {
          addEntryPoint(transfer.target());
        }
      }
    }
    // Last, so that a game which never pauses uses a dense part of each switch.
    for (List<Op> chunk : chunks) {
      for (Op op : chunk) {
        if (op instanceof Op.Mark mark && mark.label() < entryCount) {
          addEntryPoint(mark.label());
        }
      }
    }
  }

  private void cut(OpList ops, OpSizes sizes, int methodBytes) {
    List<Op> chunk = new ArrayList<>();
    SourceFile file = null;
    int size = 0;
    boolean fallsThrough = false;
    boolean atCutPoint = false;
    for (Op op : ops.ops()) {
      // A class names one source file, so a passage of another starts a new one.
      boolean newFile =
          atCutPoint
              && op instanceof Op.SourceLine line
              && file != null
              && !line.span().file().equals(file);
      int room = op instanceof Op.CutPoint ? methodBytes * 7 / 8 : methodBytes - CUT_BYTES;
      int own = sizes.of(op);
      if (size > 0 && (newFile || size + own > room)) {
        chunks.add(chunk);
        List<Op> next = new ArrayList<>();
        if (fallsThrough) {
          int label = ops.newLabel();
          chunk.add(new Op.Jump(label));
          next.add(new Op.Mark(label));
        }
        chunk = next;
        size = 0;
        file = null;
      }
      chunk.add(op);
      size += own;
      fallsThrough = !op.leaves();
      file = file == null && op instanceof Op.SourceLine line ? line.span().file() : file;
      atCutPoint = op instanceof Op.CutPoint || (atCutPoint && !(op instanceof Op.SourceLine));
    }
    chunks.add(chunk);
  }

  private void addEntryPoint(int label) {
    if (addresses[label] == CompiledProgram.DONE && chunkOf(label) != NO_CHUNK) {
      List<Integer> ofChunk = entryPoints.get(chunkOf(label));
      addresses[label] = chunkOf(label) << CompiledProgram.OFFSET_BITS | ofChunk.size();
      ofChunk.add(label);
    }
  }

  int count() {
    return chunks.size();
  }

  List<Op> ops(int chunk) {
    return chunks.get(chunk);
  }

  /** The labels by which a chunk is entered, in the order of their offsets. */
  List<Integer> entryPoints(int chunk) {
    return entryPoints.get(chunk);
  }

  int chunkOf(int label) {
    return chunkOfLabel[label];
  }

  int address(int label) {
    return addresses[label];
  }
}
