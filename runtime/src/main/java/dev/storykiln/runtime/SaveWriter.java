package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.spi.Machine;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Writes a save, in the format that the manual's page on saves lays out. */
final class SaveWriter {
  static final int MAGIC = 'S' << 8 | 'K';
  static final int VERSION = 1;
  static final int CHECKSUM_BYTES = 4;

  private final Machine game;
  private final LoadedStory loaded;
  private final Anchors anchors;
  private byte[] bytes = new byte[1024];
  private int length;

  SaveWriter(Game game) {
    this.game = game.machine;
    this.loaded = game.loaded;
    this.anchors = loaded.anchors();
  }

  byte[] write() {
    bytes[length++] = (byte) (MAGIC >> 8);
    bytes[length++] = (byte) MAGIC;
    number(VERSION);
    text(loaded.story.id());
    number(anchors.fingerprint);
    number(game.memory.dice.state);
    text(game.memory.texts.language);
    number(anchors.renames.length / 2);
    for (int i = 0; i < anchors.renames.length; i += 2) {
      number(anchors.renameHash(i) & 0xffffffffL);
    }
    state();
    int[] calls = game.pendingCalls();
    number(calls.length);
    for (int call : calls) {
      entry(call);
    }
    lines();
    number(game.choiceCount());
    entry(game.menu());
    byte[] save = Arrays.copyOf(bytes, length + CHECKSUM_BYTES);
    ByteBuffer.wrap(save).putInt(length, checksum(save));
    return save;
  }

  static int checksum(byte[] save) {
    CRC32 checksum = new CRC32();
    checksum.update(save, 0, save.length - CHECKSUM_BYTES);
    return (int) checksum.getValue();
  }

  private void state() {
    long[] words = game.words;
    number(anchors.firstVariable);
    number(anchors.firstProperty);
    for (int group = 0; group < anchors.groupCount(); group++) {
      int first = group * Anchor.GROUP_WORDS;
      int end = Math.min(words.length, first + Anchor.GROUP_WORDS);
      boolean needed = !anchors.startsClear || end > anchors.firstVariable;
      for (int word = first; word < end; word++) {
        needed |= words[word] != 0;
      }
      if (needed) {
        number(end - first);
        number(first);
        blob(anchors.deflatedGroup(group));
        for (int word = first; word < end; word++) {
          value(word, words[word]);
        }
      }
    }
    number(0);
  }

  private void lines() {
    number(game.lineCount());
    for (int line = 0; line < game.lineCount(); line++) {
      int entry = (int) game.lastPiece(line);
      entry(entry);
      long[] captures = loaded.tables.line(entry).captures;
      number(captures.length);
      for (int i = 0; i < captures.length; i++) {
        number(captures[i]);
        value(
            (int) captures[i],
            game.hasPieces()
                ? game.pieces()[game.lineStart(line) + i]
                : game.shortcutPieces(line)[i]);
      }
    }
  }

  private void value(int word, long value) {
    if (word < anchors.firstProperty) {
      number(value);
    } else {
      entry((int) value);
    }
  }

  private void entry(int number) {
    number(number);
    text(anchors.entry(number));
  }

  private void text(String text) {
    blob(text.getBytes(StandardCharsets.UTF_8));
  }

  private void blob(byte[] blob) {
    number(blob.length);
    reserve(blob.length);
    System.arraycopy(blob, 0, bytes, length, blob.length);
    length += blob.length;
  }

  private void number(long number) {
    reserve(10);
    long rest = number;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, (length + more) * 2);
    }
  }
}
