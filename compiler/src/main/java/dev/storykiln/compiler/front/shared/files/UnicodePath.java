package dev.storykiln.compiler.front.shared.files;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;

/**
 * Reads a zip entry's Unicode Path field, which the JDK ignores. WinRAR and others put the true
 * name there, beside one in a code page that the zip does not name.
 */
final class UnicodePath {
  private static final short FIELD_ID = 0x7075;

  /** A version, and the checksum of the name that it was written for. */
  private static final int HEADER_BYTES = 5;

  private UnicodePath() {}

  /** The entry's plain name, which was decoded with the charset, if it has no such field. */
  static String of(ZipEntry entry, Charset charset) {
    byte[] extra = Objects.requireNonNullElse(entry.getExtra(), new byte[0]);
    ByteBuffer fields = ByteBuffer.wrap(extra).order(ByteOrder.LITTLE_ENDIAN);
    while (fields.remaining() >= Integer.BYTES) {
      short id = fields.getShort();
      int size = Math.min(Short.toUnsignedInt(fields.getShort()), fields.remaining());
      int start = fields.position();
      if (id == FIELD_ID
          && size > HEADER_BYTES
          && fields.getInt(start + 1) == checksum(entry, charset)) {
        return new String(extra, start + HEADER_BYTES, size - HEADER_BYTES, StandardCharsets.UTF_8);
      }
      fields.position(start + size);
    }
    return entry.getName();
  }

  private static int checksum(ZipEntry entry, Charset charset) {
    CRC32 checksum = new CRC32();
    checksum.update(entry.getName().getBytes(charset));
    return (int) checksum.getValue();
  }
}
