package dev.storykiln.runtime.spi;

import org.jspecify.annotations.Nullable;

/**
 * Runs code that is split into chunks, each a class that loads when play first reaches it. An
 * address is a chunk's number above {@link #OFFSET_BITS} bits that pick an entry point of its
 * method.
 */
public abstract class CompiledProgram extends Program {
  public static final int OFFSET_BITS = 11;

  /** What a chunk gives when the step is over. Below it, {@code DONE - 1 - entry} is an entry. */
  public static final int DONE = -1;

  /**
   * State of up to this many words is copied before a step, which is less code than journalling.
   */
  public static final int SNAPSHOT_WORDS = 64;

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

  private final Chunk[] chunks;
  private final int opening;
  private final int addressPage;

  /** Two characters for each entry where code starts. The opening does not need them. */
  private volatile char @Nullable [] addresses;

  protected CompiledProgram(int chunkCount, int opening, int addressPage) {
    this.chunks = new Chunk[chunkCount];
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
        if (next >= step.memory.tables.header.entryCount) {
          step.pause(next);
          return;
        }
        address = addressOf(next);
      }
      Chunk chunk = chunks[address >>> OFFSET_BITS];
      if (chunk == null) {
        chunk = (Chunk) newChunk(address >>> OFFSET_BITS);
        chunks[address >>> OFFSET_BITS] = chunk;
      }
      address = chunk.run(step, address & ((1 << OFFSET_BITS) - 1));
    }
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
