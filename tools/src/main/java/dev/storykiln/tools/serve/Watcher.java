package dev.storykiln.tools.serve;

import dev.storykiln.compiler.Formats;
import dev.storykiln.compiler.front.shared.files.StrayFiles;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.translation.Translations;
import dev.storykiln.tools.web.MediaTypes;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a source's files change. It looks rather than listens, since the JDK's watch service
 * takes seconds on macOS and hears nothing from a shared folder.
 */
final class Watcher {
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(80);

  /** An editor may empty a file before it fills it. */
  private static final long SETTLE_MILLIS = 25;

  /** A huge folder gets no more than one part in this many of a core. */
  private static final int REST_PER_LOOK = 10;

  private static final Set<String> STORY_FILES = Set.copyOf(Formats.extensions());

  private record FileState(FileTime modified, long size, @Nullable Object identity) {}

  private final Path source;
  private List<Path> included = List.of();
  private Map<Path, FileState> known;
  private @Nullable Thread thread;

  /** Any change from now on counts. */
  Watcher(Path source) {
    Path absolute = source.toAbsolutePath().normalize();
    this.source = Formats.standsForFolder(absolute) ? absolute.resolveSibling("") : absolute;
    this.known = lookAfresh();
  }

  synchronized void start(Runnable changed) {
    thread = new Thread(() -> watch(changed), "storykiln-watch");
    thread.setDaemon(true);
    thread.start();
  }

  synchronized void stop() {
    if (thread != null) {
      thread.interrupt();
    }
  }

  private void watch(Runnable changed) {
    try {
      while (true) {
        long began = System.nanoTime();
        boolean same = look().equals(known);
        if (same) {
          long rest = REST_PER_LOOK * (System.nanoTime() - began);
          TimeUnit.NANOSECONDS.sleep(Math.max(PAUSE_NANOS, rest));
        } else {
          Thread.sleep(SETTLE_MILLIS);
          known = lookAfresh();
          changed.run();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Includes may lie anywhere, and only a change to a file can change them. */
  private Map<Path, FileState> lookAfresh() {
    included = List.of();
    Map<Path, FileState> stamps = look();
    included =
        stamps.keySet().stream()
            .flatMap(file -> Formats.includes(file).stream())
            .distinct()
            .toList();
    included.forEach(file -> collect(file, 0, any -> true, stamps));
    return stamps;
  }

  /** Other files, such as this server's own log, must not set off a reload. */
  private Map<Path, FileState> look() {
    Map<Path, FileState> stamps = new HashMap<>();
    boolean isFolder = Files.isDirectory(source);
    Path folder = isFolder ? source : source.resolveSibling("");
    collect(folder.resolveSibling(""), 1, Watcher::isTranslation, stamps);
    if (isFolder) {
      collect(source, Integer.MAX_VALUE, file -> isCompanion(file) || isStory(file), stamps);
    } else {
      collect(source, 0, file -> true, stamps);
      collect(folder, 2, Watcher::isCompanion, stamps);
      collect(source.resolveSibling("images"), Integer.MAX_VALUE, Watcher::isCompanion, stamps);
    }
    included.forEach(file -> collect(file, 0, any -> true, stamps));
    return stamps;
  }

  private static boolean isStory(Path file) {
    return STORY_FILES.contains(FileNames.extension(file.toString()));
  }

  private static boolean isCompanion(Path file) {
    String extension = FileNames.extension(file.toString());
    return isTranslation(file)
        || extension.equals("properties")
        || MediaTypes.isKnown(file.toString());
  }

  private static boolean isTranslation(Path file) {
    return Translations.EXTENSIONS.contains(FileNames.extension(file.toString()));
  }

  private static void collect(
      Path root, int depth, Predicate<Path> wanted, Map<Path, FileState> stamps) {
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isStray(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
            if (!isStray(file) && wanted.test(file)) {
              stamps.put(
                  file, new FileState(about.lastModifiedTime(), about.size(), about.fileKey()));
            }
            return FileVisitResult.CONTINUE;
          }

          /** It went while we looked, or is a loop of links. The compiler says what matters. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }

          private boolean isStray(Path path) {
            return !path.equals(root) && StrayFiles.isStray(String.valueOf(path.getFileName()));
          }
        };
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, visitor);
    } catch (IOException e) {
      stamps.clear();
    }
  }
}
