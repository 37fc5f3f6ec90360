package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.front.shared.files.StrayFiles;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Packs the sounds in the folders for them beside a story. */
public final class Sounds {
  private static final List<String> FOLDERS =
      List.of("audio", "sound", "sounds", "music", "sfx", "voice");
  public static final List<String> EXTENSIONS =
      List.of("ogg", "oga", "opus", "mp3", "m4a", "aac", "wav", "flac", "webm");

  private Sounds() {}

  /** Takes a path within a story's folder, with {@code /} between folders. */
  public static boolean isSound(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return EXTENSIONS.contains(FileNames.extension(name))
        && FOLDERS.contains(lower.substring(0, Math.max(0, lower.indexOf('/'))));
  }

  /** Whether the name of a folder or cue, or the word before a tag's colon, means sounds. */
  public static boolean isAskedForBy(String word) {
    return FOLDERS.contains(word.strip().toLowerCase(Locale.ROOT));
  }

  public static void pack(Path storyFile, StoryBuilder story, Diagnostics diagnostics) {
    Path root = storyFile.toAbsolutePath().resolveSibling(".").normalize();
    try {
      for (Path folder : StrayFiles.listOthers(root)) {
        if (isAskedForBy(FileNames.of(folder))) {
          add(folder, FileNames.of(folder), root.toRealPath(), story);
        }
      }
    } catch (IOException e) {
      diagnostics.add(Diagnostic.unreadable(root.toString(), e));
    }
  }

  /** A link must not carry a file from elsewhere into the jar, nor lead in a circle. */
  private static void add(Path path, String name, Path realRoot, StoryBuilder story)
      throws IOException {
    if (Files.isDirectory(path) && !Files.isSymbolicLink(path)) {
      for (Path child : StrayFiles.listOthers(path)) {
        add(child, name + "/" + FileNames.of(child), realRoot, story);
      }
    } else if (isSound(name)
        && Files.isRegularFile(path)
        && path.toRealPath().startsWith(realRoot)) {
      story.addAsset(new Asset(name, () -> Files.readAllBytes(path)));
    }
  }
}
