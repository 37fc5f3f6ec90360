package dev.storykiln.compiler.front.shared.files;

import dev.storykiln.compiler.ir.Asset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;

/**
 * Reads a zip's assets on demand without holding it open, which on Windows would keep its author
 * from replacing it. Opening costs more the more entries there are, so each time reads ahead.
 */
public final class ZipAssets {
  private static final int READ_AHEAD_BYTES = 4 << 20;

  private final Path file;
  private final List<ZipEntry> entries = new ArrayList<>();
  private final Map<Integer, byte[]> ahead = new HashMap<>();

  public ZipAssets(Path file) {
    this.file = file;
  }

  public Asset.Bytes add(ZipEntry entry) {
    int index = entries.size();
    entries.add(entry);
    return () -> read(index);
  }

  private synchronized byte[] read(int index) throws IOException {
    if (!ahead.containsKey(index)) {
      ahead.clear();
      try (Archive archive = new Archive(file)) {
        long room = READ_AHEAD_BYTES;
        for (int next = index; next < entries.size(); next++) {
          room -= entries.get(next).getSize();
          if (room < 0 && next > index) {
            break;
          }
          ahead.put(next, archive.bytes(entries.get(next)));
        }
      }
    }
    return Objects.requireNonNull(ahead.remove(index));
  }
}
