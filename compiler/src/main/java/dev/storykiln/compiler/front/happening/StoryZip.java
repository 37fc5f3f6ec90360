package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.StrayFiles;
import dev.storykiln.compiler.front.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Lists the files of a zip where it lies, once they are known to be whole and within limits. */
final class StoryZip {
  private static final int MAX_ENTRIES = 100_000;
  private static final long MAX_BYTES = 1L << 30;

  private final ZipFile zip;
  private final String path;
  private final byte[] buffer = new byte[1 << 16];
  private long unpacked;

  private StoryZip(ZipFile zip, String path) {
    this.zip = zip;
    this.path = path;
  }

  /** Assets are read later, so the zip stays open until nothing refers to it. */
  static Optional<List<StoryFile>> list(Path file, Diagnostics diagnostics) throws IOException {
    Files.newByteChannel(file).close();
    try {
      ZipFile zip = open(file);
      try {
        return Optional.of(new StoryZip(zip, file.toString()).files());
      } catch (SyntaxError | IOException | IllegalArgumentException e) {
        zip.close();
        throw e;
      }
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    } catch (IOException | IllegalArgumentException e) {
      diagnostics.add(
          Diagnostic.error(Span.ofFile(file.toString()), "this is not a zip, or it is damaged")
              .withHelp(Objects.toString(e.getMessage(), ""))
              .withCode(FaultCodes.NOT_A_ZIP));
    }
    return Optional.empty();
  }

  /** Neither macOS nor Windows marks its names: one writes UTF-8, the other a DOS code page. */
  private static ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile(), StandardCharsets.UTF_8);
    } catch (ZipException e) {
      return new ZipFile(file.toFile(), Charset.forName("IBM437"));
    }
  }

  private List<StoryFile> files() throws IOException {
    Map<String, ZipEntry> entries = entries();
    String wrapper = wrapper(entries.keySet());
    List<StoryFile> files = new ArrayList<>();
    for (Map.Entry<String, ZipEntry> each : entries.entrySet()) {
      String name = each.getKey().substring(wrapper.length());
      String shown = path + "/" + each.getKey();
      ZipEntry entry = each.getValue();
      StoryFile.Role role = StoryFile.Role.of(name);
      verify(entry, shown, role != StoryFile.Role.ASSET && role != StoryFile.Role.OTHER);
      files.add(
          new StoryFile(
              name,
              shown,
              diagnostics -> text(entry, shown, name, diagnostics),
              () -> read(entry)));
    }
    return files;
  }

  private Map<String, ZipEntry> entries() {
    if (zip.size() > MAX_ENTRIES) {
      throw refusal(path, "this zip is over the limit of 100,000 entries");
    }
    Map<String, ZipEntry> entries = new TreeMap<>();
    long declared = 0;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      declared += Math.min(Math.max(0, entry.getSize()), MAX_BYTES + 1);
      checkTotal(declared);
      String name = cleanName(entry.getName());
      if (!name.isEmpty() && entries.put(name, entry) != null) {
        throw refusal(path, "this zip holds " + Diagnostic.quote(name) + " twice");
      }
    }
    return entries;
  }

  /** Empty for a folder or a stray file. */
  private String cleanName(String written) {
    String name = Normalizer.normalize(written.replace('\\', '/'), Normalizer.Form.NFC);
    List<String> parts = new ArrayList<>(Arrays.asList(name.split("/", -1)));
    if (parts.contains("..")) {
      throw refusal(path, "the entry " + Diagnostic.quote(written) + " points outside the zip");
    }
    parts.removeAll(List.of("", "."));
    boolean skipped = name.endsWith("/") || parts.stream().anyMatch(StrayFiles::isStray);
    return skipped ? "" : String.join("/", parts);
  }

  /** The one folder that holds the main script, if the top of the zip has none. */
  private static String wrapper(Set<String> names) {
    Set<String> folders = new HashSet<>();
    for (String name : names) {
      int inner = name.indexOf('/') + 1;
      if (StoryFile.Role.of(name.substring(inner)) == StoryFile.Role.MAIN) {
        folders.add(name.substring(0, inner));
      }
    }
    String folder = folders.size() == 1 ? folders.iterator().next() : "";
    return names.stream().allMatch(name -> name.startsWith(folder)) ? folder : "";
  }

  /** An entry may lie about its size, so it is unpacked once, to nowhere. */
  private void verify(ZipEntry entry, String shown, boolean isSource) throws IOException {
    CRC32 checksum = new CRC32();
    long size = 0;
    try (InputStream content = zip.getInputStream(entry)) {
      for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
        checksum.update(buffer, 0, count);
        size += count;
        unpacked += count;
        checkTotal(unpacked);
        if (isSource && Math.max(size, entry.getSize()) > Limits.FILE_BYTES) {
          throw refusal(shown, "this file is over the limit of 256 MiB per source file");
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
      throw refusal(path, "this zip is over the limit of 1 GiB unpacked");
    }
  }

  private Optional<SourceFile> text(
      ZipEntry entry, String shown, String name, Diagnostics diagnostics) {
    try {
      return SourceFile.decode(read(entry), shown, name, diagnostics);
    } catch (IOException e) {
      diagnostics.add(Diagnostic.unreadable(shown, e));
      return Optional.empty();
    }
  }

  private byte[] read(ZipEntry entry) throws IOException {
    try (InputStream content = zip.getInputStream(entry)) {
      return content.readNBytes((int) entry.getSize());
    }
  }

  private static SyntaxError refusal(String file, String message) {
    return new SyntaxError(Span.ofFile(file), message);
  }
}
