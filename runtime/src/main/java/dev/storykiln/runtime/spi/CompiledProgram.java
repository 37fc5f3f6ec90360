package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.StoryHeader;
import org.jspecify.annotations.Nullable;

/**
 * Runs code that is split into chunks, each a class that loads when play first reaches it. An
 * address is a chunk's number above {@link #OFFSET_BITS} bits that pick an entry point of its
 * method.
 */
public abstract class CompiledProgram extends Program {
  public static final int OFFSET_BITS = 11;
  public static final int OFFSET_MASK = (1 << OFFSET_BITS) - 1;

  /** What a chunk gives when the step is over. Below it, {@code DONE - 1 - entry} is an entry. */
  public static final int DONE = -1;

  /**
   * State of up to this many words is copied before a step, which is less code than journalling.
   */
  public static final int SNAPSHOT_WORDS = 64;

  /** A fact about a pause: text follows it before any glue. */
  public static final int PRINTS_NEXT = 1;

  /** A fact about a pause: nothing prints, glues or fails between it and the end of its thread. */
  public static final int FALLS_SILENT = 2;

  /** Above the facts stands one more than the number of live slots, or 0 if that is not known. */
  public static final int LIVE_SHIFT = 2;

  /** One method's worth of a story. */
  public abstract static class Chunk {
    protected Chunk() {}

    /** Runs from one of its entry points, and gives the address to go on at. */
    public abstract int run(Step step, int offset);
  }

  /** By a value and a bit's place in its word: what to keep, then what to set. */
  private static final long[] MASKS = new long[256];

  static {
    for (int i = 0; i < 128; i++) {
      MASKS[i] = ~(1L << i);
      MASKS[i + 128] = (long) (i >> 6) << i;
    }
  }

  /**
   * Operands for code that many places share. At each of its entry points stand the address of that
   * code, and the index of its first operand.
   */
  private static final class OperandPage {
    final int[] cells;

    OperandPage(String page) {
      cells = new int[page.length() / 2];
      for (int i = 0; i < cells.length; i++) {
        cells[i] = page.charAt(2 * i) << Character.SIZE | page.charAt(2 * i + 1);
      }
    }
  }

  private final Chunk[] chunks;

  /** In an address, they are numbered after the chunks. */
  private final Object[] operandPages;

  private final int opening;
  private final int addressPage;

  /** Two characters for each entry where code starts. The opening does not need them. */
  private volatile char @Nullable [] addresses;

  private @Nullable String pauseFacts;

  /** The page of addresses is followed by the facts about pauses, and then the operands. */
  protected CompiledProgram(int chunkCount, int operandPageCount, int opening, int addressPage) {
    this.chunks = new Chunk[chunkCount];
    this.operandPages = new Object[operandPageCount];
    this.opening = opening;
    this.addressPage = addressPage;
  }

  /** Gives an object, since the verifier would otherwise load every chunk to check its type. */
  protected abstract Object newChunk(int number);

  @Override
  public final void run(Step step, int entry) {
    if (step.words.length <= SNAPSHOT_WORDS) {
      step.takeSnapshot();
    }
    int address = entry == OPENING ? opening : addressOf(entry);
    while (address != DONE) {
      if (address < DONE) {
        int next = DONE - 1 - address;
        if (next >= step.memory.tables.header.entryCount && pauses(step, next)) {
          return;
        }
        address = addressOf(next);
      }
      if (address >>> OFFSET_BITS >= chunks.length) {
        address = enterRow(step, address);
      }
      Chunk chunk = chunks[address >>> OFFSET_BITS];
      if (chunk == null) {
        chunk = (Chunk) newChunk(address >>> OFFSET_BITS);
        chunks[address >>> OFFSET_BITS] = chunk;
      }
      address = chunk.run(step, address & OFFSET_MASK);
    }
  }

  /** Gives the step its operands, and tells the address of the code that reads them. */
  private int enterRow(Step step, int address) {
    int number = (address >>> OFFSET_BITS) - chunks.length;
    OperandPage page = (OperandPage) operandPages[number];
    if (page == null) {
      page = new OperandPage(page(addressPage + 2 + number));
      operandPages[number] = page;
    }
    step.operands = page.cells;
    step.row = page.cells[(address & OFFSET_MASK) + 1];
    return page.cells[address & OFFSET_MASK];
  }

  /** Pauses at an entry, unless the line before it is known to be the screen's last. */
  private boolean pauses(Step step, int entry) {
    String all = pauseFacts;
    if (all == null) {
      all = page(addressPage + 1);
      pauseFacts = all;
    }
    StoryHeader header = step.memory.tables.header;
    int facts = all.isEmpty() ? 0 : all.charAt(entry - header.entryCount);
    Screen screen = step.screen;
    if ((facts & PRINTS_NEXT) != 0) {
      screen.lines.seal();
    } else if ((facts & FALLS_SILENT) != 0
        && screen.forks.size + screen.fallbackCount == 0
        && screen.lines.canRejoin()) {
      return false;
    }
    step.pause(entry, facts >>> LIVE_SHIFT == 0 ? header.frameSize : (facts >>> LIVE_SHIFT) - 1);
    return true;
  }

  @Override
  public final boolean hasCode(int choice) {
    return addressOf(choice) != DONE;
  }

  private int addressOf(int entry) {
    char[] table = addresses;
    if (table == null) {
      table = page(addressPage).toCharArray();
      addresses = table;
    }
    return table[2 * entry] << 16 | table[2 * entry + 1];
  }

  /** Puts together a page that is too long for one string constant. */
  public final String join(int firstPage, int count) {
    StringBuilder whole = new StringBuilder();
    for (int i = 0; i < count; i++) {
      whole.append(page(firstPage + i));
    }
    return whole.toString();
  }

  /** Takes a word's index above six bits of rotation, and masks the rotated word. */
  public static int gather(long[] words, int source, int mask) {
    return (int) Long.rotateRight(words[source >>> 6], source) & mask;
  }

  /** The weight if a word is less than the bound and otherwise 0, without a branch. */
  public static int weigh(long[] words, int word, int bound, int weight) {
    long value = words[word];
    long difference = value - bound;
    return (int) ((difference ^ ((value ^ bound) & (difference ^ value))) >> 63) & weight;
  }

  /** Writes a value, which stands above six bits of the flag's place in the word. */
  public static void assign(long[] words, int word, int effect) {
    words[word] = (words[word] & MASKS[effect & 127]) | MASKS[(effect & 127) + 128];
  }
}
