package dev.storykiln.compiler.support;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes zips for tests. */
public final class Zips {
  private Zips() {}

  public static Path write(Path file, String... namesAndContents) throws IOException {
    return write(file, StandardCharsets.UTF_8, namesAndContents);
  }

  public static Path write(Path file, Charset names, String... namesAndContents)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndContents[i]));
        zip.write(namesAndContents[i + 1].getBytes(StandardCharsets.UTF_8));
      }
    }
    return Files.write(file, bytes.toByteArray());
  }

  /** A zip of one entry of zeros, which claims any size. One packed mebibyte is repeated. */
  public static Path ofZeros(Path file, String name, int mebibytes, int claimedSize)
      throws IOException {
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
    deflater.setInput(new byte[1 << 20]);
    byte[] piece = new byte[1 << 12];
    int length = deflater.deflate(piece, 0, piece.length, Deflater.FULL_FLUSH);
    deflater.end();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (int i = 0; i < mebibytes; i++) {
      packed.write(piece, 0, length);
    }
    packed.write(new byte[] {3, 0});

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      ZipEntry entry = new ZipEntry(name);
      CRC32 checksum = new CRC32();
      checksum.update(packed.toByteArray());
      entry.setMethod(ZipEntry.STORED);
      entry.setSize(packed.size());
      entry.setCrc(checksum.getValue());
      zip.putNextEntry(entry);
      packed.writeTo(zip);
    }
    ByteBuffer zip = ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    int directory = zip.getInt(zip.limit() - 6);
    zip.putShort(directory + 10, (short) ZipEntry.DEFLATED).putInt(directory + 24, claimedSize);
    return Files.write(file, zip.array());
  }
}
