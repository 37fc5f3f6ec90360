package dev.storykiln.runtime;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Android has had {@link InputStream#readNBytes(int)} only since version 13. */
final class Streams {
  private Streams() {}

  /** Reads to the end, or so many bytes. */
  static byte[] read(InputStream stream, int most) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    for (int count;
        (count = stream.read(buffer, 0, Math.min(buffer.length, most - bytes.size()))) > 0; ) {
      bytes.write(buffer, 0, count);
    }
    return bytes.toByteArray();
  }
}
