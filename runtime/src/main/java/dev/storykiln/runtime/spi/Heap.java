package dev.storykiln.runtime.spi;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The strings and sets that one playthrough has built. Words refer to them by index, so that all
 * state stays in arrays of numbers. A cell never changes while a word refers to it; afterwards it
 * is used again with its array, so that steady play allocates nothing.
 */
public final class Heap {
  private static final int LEAST_BETWEEN_COLLECTIONS = 32;
  private static final int MOST_OVER_ALLOWANCE = 4_096;

  /** A set's bits, a string's pieces, or a string that has no pieces and is only text. */
  public static final class Cell {
    public long[] words = {};
    public int length;

    /** The string as written, once it has been needed. */
    public @Nullable String text;

    private boolean hasPieces;
    private boolean live;

    private Cell() {}

    /** Whether it is text from the game, or a string too long to be kept as pieces. */
    public boolean isPlainText() {
      return length == 0 && text != null;
    }
  }

  private Cell[] cells = new Cell[8];
  private int size;

  /** Cells below this index that are not live have been taken since the last collection. */
  private int next;

  /** The cells taken since the last collection, and one more for each 1,024 characters of text. */
  private int taken;

  private int allowance = LEAST_BETWEEN_COLLECTIONS;

  Heap() {}

  Heap(Heap original) {
    cells = new Cell[original.cells.length];
    size = original.size;
    next = original.next;
    taken = original.taken;
    allowance = original.allowance;
    for (int i = 0; i < size; i++) {
      Cell cell = original.cells[i];
      Cell copy = new Cell();
      if (cell.live) {
        copy.words = Arrays.copyOf(cell.words, cell.length);
        copy.length = cell.length;
        copy.text = cell.text;
        copy.hasPieces = cell.hasPieces;
        copy.live = true;
      }
      cells[i] = copy;
    }
  }

  public Cell cell(long handle) {
    return cells[~(int) handle];
  }

  /** Gives the handle of a cell of so many words, which the caller must fill. */
  public long allocate(int kind, int length) {
    while (next < size && cells[next].live) {
      next++;
    }
    if (next == size) {
      if (size == cells.length) {
        cells = Arrays.copyOf(cells, size * 2);
      }
      cells[size++] = new Cell();
    }
    Cell cell = cells[next];
    if (cell.words.length < length) {
      cell.words = new long[length];
    }
    cell.length = length;
    cell.text = null;
    cell.hasPieces = kind == Word.STRING;
    cell.live = true;
    taken++;
    return Word.of(kind, ~next++);
  }

  public long add(String text) {
    long handle = allocate(Word.STRING, 0);
    cell(handle).text = text;
    taken += text.length() >>> 10;
    return handle;
  }

  boolean wantsCollection() {
    return taken > allowance;
  }

  boolean isOverdue() {
    return taken > allowance + MOST_OVER_ALLOWANCE;
  }

  /** Frees every cell that is not {@linkplain #mark marked} before the next allocation. */
  void startCollection() {
    for (int i = 0; i < size; i++) {
      cells[i].live = false;
    }
    next = 0;
    taken = 0;
    allowance = LEAST_BETWEEN_COLLECTIONS + size / 4;
  }

  /** Keeps what any of the words may refer to. One that only looks like a handle does no harm. */
  void mark(long[] words, int count) {
    allowance += count >>> 3;
    for (int i = 0; i < count; i++) {
      long word = words[i];
      if (Word.isHandle(word) && ~(int) word < size && !cell(word).live) {
        Cell cell = cell(word);
        cell.live = true;
        if (cell.hasPieces) {
          mark(cell.words, cell.length);
        }
      }
    }
  }

  /** Lets go of the text of the cells that were not marked. */
  void endCollection() {
    for (int i = 0; i < size; i++) {
      if (!cells[i].live) {
        cells[i].text = null;
        cells[i].length = 0;
      }
    }
  }
}
