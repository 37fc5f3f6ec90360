package dev.storykiln.runtime.table;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * Reads the numbers and texts of a save or a {@link Landmark}. Nothing is allocated for a length
 * that the bytes do not bear out.
 */
public final class ByteReader {
  private final byte[] bytes;
  private final int end;
  public int at;

  public ByteReader(byte[] bytes, int from, int end) {
    this.bytes = bytes;
    this.at = from;
    this.end = end;
  }

  /** What every method throws for bytes that make no sense. */
  public static IllegalArgumentException damaged() {
    return new IllegalArgumentException("the save is damaged, or is not a Storykiln save");
  }

  public static void require(boolean sound) {
    if (!sound) {
      throw damaged();
    }
  }

  public boolean hasMore() {
    return at < end;
  }

  /** An unsigned LEB128. */
  public long number() {
    long number = 0;
    for (int shift = 0; shift < Long.SIZE && at < end; shift += 7) {
      byte next = bytes[at++];
      number |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return number;
      }
    }
    throw damaged();
  }

  public int below(int bound) {
    long number = number();
    require(number >= 0 && number < bound);
    return (int) number;
  }

  public int index() {
    return below(Integer.MAX_VALUE);
  }

  /** The number of some things that follow, each of which takes a byte or more. */
  public int count() {
    int count = index();
    require(count <= end - at);
    return count;
  }

  public long[] numbers() {
    long[] numbers = new long[count()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = number();
    }
    return numbers;
  }

  public String text() {
    return read(count(), StandardCharsets.UTF_8);
  }

  String sketch(int length) {
    require(length <= end - at);
    return read(length, StandardCharsets.ISO_8859_1);
  }

  private String read(int length, Charset charset) {
    at += length;
    return length == 0 ? "" : new String(bytes, at - length, length, charset);
  }
}
