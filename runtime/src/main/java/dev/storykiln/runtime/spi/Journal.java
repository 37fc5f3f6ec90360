package dev.storykiln.runtime.spi;

import java.util.Arrays;

/** What a step has overwritten, so that it can be undone. */
final class Journal {
  private static final long[] NONE = {};

  long[] words = NONE;

  /** Pairs of a word's index and its former value. */
  private long[] writes = new long[8];

  private int length;

  /** All former values, once the pairs would outgrow them. */
  private long[] snapshot = NONE;

  private boolean snapshotTaken;

  void clear() {
    length = 0;
    snapshotTaken = false;
  }

  void write(int word, long value) {
    if (length == writes.length) {
      makeRoom();
    }
    writes[length] = word;
    writes[length + 1] = words[word];
    length += 2;
    words[word] = value;
  }

  private void makeRoom() {
    if (writes.length < Math.max(32, words.length)) {
      writes = Arrays.copyOf(writes, length * 2);
    } else {
      takeSnapshot();
      length = 0;
    }
  }

  /** From here on, the words may be written directly. */
  void takeSnapshot() {
    if (!snapshotTaken) {
      if (snapshot == NONE) {
        snapshot = new long[words.length];
      }
      System.arraycopy(words, 0, snapshot, 0, words.length);
      unwindInto(snapshot);
      snapshotTaken = true;
    }
  }

  private void unwindInto(long[] target) {
    for (int at = length - 2; at >= 0; at -= 2) {
      target[(int) writes[at]] = writes[at + 1];
    }
  }

  void undo() {
    if (snapshotTaken) {
      System.arraycopy(snapshot, 0, words, 0, words.length);
    } else {
      unwindInto(words);
    }
  }

  void mark(Heap heap) {
    heap.mark(writes, length);
    heap.mark(snapshot, snapshotTaken ? snapshot.length : 0);
  }
}
