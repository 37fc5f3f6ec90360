package dev.storykiln.tools.plugin;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;

/** Short texts that differ when files do. */
public final class Stamps {
  /** Reading larger files would cost a build with nothing to do more than it should. */
  private static final long LARGEST_READ = 1 << 20;

  private Stamps() {}

  /** A file's size and time; empty if it is gone. */
  public static String ofFile(Path file) {
    try {
      return sizeAndTime(Files.readAttributes(file, BasicFileAttributes.class));
    } catch (IOException gone) {
      return "";
    }
  }

  /** The names, sizes and times of a file or all in a folder. */
  public static String ofTimes(Path root) throws IOException {
    return ofTree(root, -1);
  }

  /** Goes by content where that is cheap, since an edit can keep both size and time. */
  public static String ofContent(Path root) throws IOException {
    return ofTree(root, LARGEST_READ);
  }

  private static String ofTree(Path root, long largestRead) throws IOException {
    List<String> lines = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes about)
              throws IOException {
            boolean read =
                about.isRegularFile() && about.size() <= largestRead && Files.isReadable(file);
            lines.add(file + " " + (read ? checksum(file) : sizeAndTime(about)));
            return FileVisitResult.CONTINUE;
          }

          // It is for the compiler to say whether a missing or unreadable file matters.
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) {
            lines.add(file + " unreadable");
            return FileVisitResult.CONTINUE;
          }
        });
    Collections.sort(lines);
    return String.join("\n", lines);
  }

  private static String checksum(Path file) throws IOException {
    byte[] content = Files.readAllBytes(file);
    CRC32C checksum = new CRC32C();
    checksum.update(content);
    return content.length + " #" + checksum.getValue();
  }

  private static String sizeAndTime(BasicFileAttributes about) {
    return about.size() + " @" + about.lastModifiedTime().to(TimeUnit.NANOSECONDS);
  }
}
