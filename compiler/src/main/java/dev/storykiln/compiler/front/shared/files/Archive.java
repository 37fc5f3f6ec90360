package dev.storykiln.compiler.front.shared.files;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** An open zip, read where it lies. What is over a limit raises a {@link SyntaxError}. */
public final class Archive implements Closeable {
  private static final int MAX_ENTRIES = 100_000;
  private static final long MAX_BYTES = 1L << 30;

  private final ZipFile zip;
  private final String path;
  private final byte[] buffer = new byte[1 << 16];
  private Charset charset = StandardCharsets.UTF_8;
  private long unpacked;

  public Archive(Path file) throws IOException {
    zip = open(file);
    path = file.toString();
  }

  public static boolean isZip(Path file) {
    return FileNames.extension(file).equals("zip") && Files.isRegularFile(file);
  }

  /** Neither macOS nor Windows marks its names: one writes UTF-8, the other a DOS code page. */
  private ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile(), charset);
    } catch (ZipException e) {
      charset = Charset.forName("IBM437");
      return new ZipFile(file.toFile(), charset);
    }
  }

  /** All but folders and stray files, by their paths with {@code /} between folders. */
  public NavigableMap<String, ZipEntry> entries() {
    if (zip.size() > MAX_ENTRIES) {
      throw refusal("this zip is over the limit of 100,000 entries");
    }
    NavigableMap<String, ZipEntry> entries = new TreeMap<>();
    long declared = 0;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      declared += Math.min(Math.max(0, entry.getSize()), MAX_BYTES + 1);
      checkTotal(declared);
      String name = cleanName(UnicodePath.of(entry, charset));
      if (!name.isEmpty() && entries.put(name, entry) != null) {
        throw refusal("this zip holds " + Diagnostic.quote(name) + " twice");
      }
    }
    return entries;
  }

  /** Empty for a folder or a stray file. */
  private String cleanName(String written) {
    String name = Spelling.composed(written.replace('\\', '/'));
    List<String> parts = new ArrayList<>(Arrays.asList(name.split("/", -1)));
    if (parts.contains("..")) {
      throw refusal("the entry " + Diagnostic.quote(written) + " points outside the zip");
    }
    parts.removeAll(List.of("", "."));
    boolean skipped = name.endsWith("/") || parts.stream().anyMatch(StrayFiles::isStray);
    return skipped ? "" : String.join("/", parts);
  }

  /** An entry may lie about its size, so it is unpacked once, to nowhere. */
  public void verify(ZipEntry entry, String shown, boolean isSource) throws IOException {
    CRC32 checksum = new CRC32();
    long size = 0;
    try (InputStream content = zip.getInputStream(entry)) {
      for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
        checksum.update(buffer, 0, count);
        size += count;
        unpacked += count;
        checkTotal(unpacked);
        if (isSource && Math.max(size, entry.getSize()) > Limits.FILE_BYTES) {
          throw new SyntaxError(SourceFile.tooLarge(shown));
        }
      }
    }
    if (size != entry.getSize() || checksum.getValue() != entry.getCrc()) {
      throw new ZipException(
          Diagnostic.quote(entry.getName()) + " does not unpack as it was packed");
    }
  }

  private void checkTotal(long bytes) {
    if (bytes > MAX_BYTES) {
      throw refusal("this zip is over the limit of 1 GiB unpacked");
    }
  }

  /** Reads an entry as a source, or reports why it cannot be. */
  public Optional<SourceFile> text(
      ZipEntry entry, String shown, String name, Diagnostics diagnostics) {
    try (InputStream content = zip.getInputStream(entry)) {
      return SourceFile.read(content, entry.getSize(), shown, name, diagnostics);
    } catch (IOException e) {
      diagnostics.add(Diagnostic.unreadable(shown, e));
      return Optional.empty();
    }
  }

  /** The entry may stem from an earlier opening of this zip. */
  public byte[] bytes(ZipEntry entry) throws IOException {
    ZipEntry now = zip.getEntry(entry.getName());
    if (now == null || now.getCrc() != entry.getCrc()) {
      throw new ZipException(path + " has changed since its story was read");
    }
    try (InputStream content = zip.getInputStream(now)) {
      return content.readNBytes((int) entry.getSize());
    }
  }

  private SyntaxError refusal(String message) {
    return new SyntaxError(Span.ofFile(path), message);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
