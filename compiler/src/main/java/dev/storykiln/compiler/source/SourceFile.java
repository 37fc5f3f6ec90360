package dev.storykiln.compiler.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** The text of one file, without a byte-order mark and with {@code \n} for every line end. */
public final class SourceFile {
  private final String path;
  private final String name;
  private final String text;
  private final int[] lineStarts;

  /** Where characters take a second {@code char}, so that a column costs no walk along its line. */
  private final int[] lowSurrogates;

  /**
   * Wraps text that is already decoded.
   *
   * @param path what diagnostics show
   * @param name what compiled stories carry, which must not depend on where they are built
   */
  public SourceFile(String path, String name, String text) {
    this.path = path;
    this.name = name;
    this.text =
        text.substring(text.startsWith("\uFEFF") ? 1 : 0).replace("\r\n", "\n").replace('\r', '\n');
    this.lineStarts = lineStarts(this.text);
    this.lowSurrogates = lowSurrogates(this.text);
  }

  public static Optional<SourceFile> read(Path file, Diagnostics diagnostics) {
    return read(file, file.toString(), String.valueOf(file.getFileName()), diagnostics);
  }

  /** Reads a file, or reports why it cannot be read. */
  public static Optional<SourceFile> read(
      Path file, String path, String name, Diagnostics diagnostics) {
    try (InputStream content = Files.newInputStream(file)) {
      return read(content, Files.size(file), path, name, diagnostics);
    } catch (IOException e) {
      diagnostics.add(Diagnostic.unreadable(path, e));
      return Optional.empty();
    }
  }

  /** Reads content that claims a size. The claim may be false, so the read is bounded as well. */
  public static Optional<SourceFile> read(
      InputStream content, long size, String path, String name, Diagnostics diagnostics)
      throws IOException {
    if (size <= Limits.FILE_BYTES) {
      byte[] bytes = content.readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length <= Limits.FILE_BYTES) {
        return decode(bytes, path, name, diagnostics);
      }
    }
    diagnostics.add(tooLarge(path));
    return Optional.empty();
  }

  public static Diagnostic tooLarge(String path) {
    return Diagnostic.error(
        Span.ofFile(path), "this file is over the limit of 256 MiB per source file");
  }

  private static Optional<SourceFile> decode(
      byte[] bytes, String path, String name, Diagnostics diagnostics) {
    // Many times quicker than a decoder, which is needed only to tell where a bad byte is.
    String text = new String(bytes, StandardCharsets.UTF_8);
    CharBuffer valid = CharBuffer.allocate(text.contains("\uFFFD") ? bytes.length : 0);
    if (!valid.hasRemaining()
        || !StandardCharsets.UTF_8
            .newDecoder()
            .decode(ByteBuffer.wrap(bytes), valid, true)
            .isError()) {
      return Optional.of(new SourceFile(path, name, text));
    }
    SourceFile start = new SourceFile(path, name, valid.flip() + "\uFFFD");
    int end = start.text.length();
    diagnostics.add(
        Diagnostic.error(start.span(end - 1, end), "this file is not valid UTF-8")
            .withHelp("save it with the encoding UTF-8"));
    return Optional.empty();
  }

  private static int[] lineStarts(String text) {
    int[] starts = new int[16];
    int count = 1;
    for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, count * 2);
      }
      starts[count++] = at + 1;
    }
    return Arrays.copyOf(starts, count);
  }

  private static int[] lowSurrogates(String text) {
    int[] offsets = new int[text.length() - text.codePointCount(0, text.length())];
    for (int at = 1, count = 0; count < offsets.length; at++) {
      if (Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at))) {
        offsets[count++] = at;
      }
    }
    return offsets;
  }

  public String path() {
    return path;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Span span(int start, int end) {
    return new Span(this, Math.min(start, text.length()), Math.min(end, text.length()));
  }

  public int lineCount() {
    return lineStarts.length;
  }

  /** The line that holds an offset, counted from 1. */
  public int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  int columnAt(int offset) {
    return charactersBefore(offset) - charactersBefore(lineStart(lineAt(offset))) + 1;
  }

  private int charactersBefore(int offset) {
    int found = Arrays.binarySearch(lowSurrogates, offset);
    return offset - (found >= 0 ? found : -found - 1);
  }

  public int lineStart(int line) {
    return lineStarts[line - 1];
  }

  /** The offset of a line's end, before its line break. */
  public int lineEnd(int line) {
    return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
  }

  @Override
  public String toString() {
    return path;
  }
}
