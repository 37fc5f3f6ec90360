package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.translation.Translations;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What a build depends on outside the folder of stories: the files that a story includes, and the
 * translations and walkthroughs next to the folder, which count if it is itself a story. Only
 * reading the stories finds them all, so a plugin keeps this for the next build.
 *
 * @param stamps by absolute path
 */
public record OutsideFiles(Map<String, String> stamps) {
  private static final String KEY = "outside.";

  /** Takes the sources' paths as diagnostics show them, and the time at which reading began. */
  static OutsideFiles of(Path folder, List<String> sources, Instant start) throws IOException {
    Path inside = folder.toAbsolutePath().normalize();
    List<Path> files = beside(folder);
    sources.stream()
        // An entry of a zip is no file, and its name need not be a valid path.
        .filter(shown -> new File(shown).isFile())
        .map(shown -> Path.of(shown).toAbsolutePath())
        .filter(file -> !file.normalize().startsWith(inside))
        .forEach(files::add);
    Map<String, String> stamps = new TreeMap<>();
    for (Path file : files) {
      String stamp = Stamps.ofContent(file);
      boolean editedSince = file.toFile().lastModified() > start.toEpochMilli();
      stamps.put(file.toString(), editedSince ? "" : stamp);
    }
    return new OutsideFiles(stamps);
  }

  private static List<Path> beside(Path folder) {
    Path absolute = folder.toAbsolutePath();
    List<Path> files = new ArrayList<>(Translations.beside(absolute));
    Companions walkthroughs = new Companions(List.of(Walkthroughs.EXTENSION), new Diagnostics());
    files.addAll(walkthroughs.in(Companions.parent(absolute)));
    return files;
  }

  public static OutsideFiles from(Properties saved) {
    Map<String, String> stamps = new TreeMap<>();
    for (String key : saved.stringPropertyNames()) {
      if (key.startsWith(KEY)) {
        stamps.put(key.substring(KEY.length()), saved.getProperty(key));
      }
    }
    return new OutsideFiles(stamps);
  }

  public void addTo(Properties saved) {
    stamps.forEach((file, stamp) -> saved.setProperty(KEY + file, stamp));
  }

  /** Whether none has been edited or deleted, and none has been added next to the folder. */
  public boolean unchanged(Path folder) throws IOException {
    for (Map.Entry<String, String> file : stamps.entrySet()) {
      if (!Stamps.ofContent(Path.of(file.getKey())).equals(file.getValue())) {
        return false;
      }
    }
    return beside(folder).stream().allMatch(file -> stamps.containsKey(file.toString()));
  }
}
