package dev.storykiln.compiler.layout.saves;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Writes what a {@link dev.storykiln.runtime.table.ByteReader} reads, a character for each byte.
 */
final class ByteWriter {
  private final StringBuilder bytes = new StringBuilder();

  ByteWriter number(long number) {
    long rest = number;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes.append((char) ((rest & 0x7f) | 0x80));
    }
    bytes.append((char) rest);
    return this;
  }

  ByteWriter numbers(List<? extends Number> numbers) {
    number(numbers.size());
    for (int i = 0; i < numbers.size(); i++) {
      number(numbers.get(i).longValue());
    }
    return this;
  }

  ByteWriter raw(String more) {
    bytes.append(more);
    return this;
  }

  ByteWriter text(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    return number(encoded.length).raw(new String(encoded, StandardCharsets.ISO_8859_1));
  }

  @Override
  public String toString() {
    return bytes.toString();
  }
}
