package dev.storykiln.maven;

import dev.storykiln.tools.files.AtomicFile;
import dev.storykiln.tools.plugin.OutsideFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * What one build read and wrote, kept for the next.
 *
 * @param inputs a stamp of all that the output depends on; empty until the build has finished
 * @param outside what it read from outside the folder of stories
 * @param files the stamp of each file written, by its path from the project's folder
 * @param services the lines that it put in the service file
 * @param warnings as they were logged
 */
record BuildRecord(
    String inputs,
    OutsideFiles outside,
    Map<String, String> files,
    List<String> services,
    List<String> warnings) {
  private static final String FILE = "file.";
  private static final String SERVICE = "service.";
  private static final String WARNING = "warning.";

  /** Before the first build, it is an unfinished one that wrote nothing. */
  static BuildRecord read(Path path) throws IOException {
    Properties saved = new Properties();
    if (Files.exists(path)) {
      try (InputStream content = Files.newInputStream(path)) {
        saved.load(content);
      }
    }
    Map<String, String> files = new HashMap<>();
    for (String key : saved.stringPropertyNames()) {
      if (key.startsWith(FILE)) {
        files.put(key.substring(FILE.length()), saved.getProperty(key));
      }
    }
    return new BuildRecord(
        saved.getProperty("inputs", ""),
        OutsideFiles.from(saved),
        files,
        list(saved, SERVICE),
        list(saved, WARNING));
  }

  void write(Path path) throws IOException {
    Properties saved = new Properties();
    saved.setProperty("inputs", inputs);
    outside.addTo(saved);
    files.forEach((name, stamp) -> saved.setProperty(FILE + name, stamp));
    put(saved, SERVICE, services);
    put(saved, WARNING, warnings);
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    saved.store(content, null);
    AtomicFile.write(path, content.toByteArray());
  }

  private static List<String> list(Properties saved, String prefix) {
    List<String> values = new ArrayList<>();
    while (saved.containsKey(prefix + values.size())) {
      values.add(saved.getProperty(prefix + values.size()));
    }
    return values;
  }

  private static void put(Properties saved, String prefix, List<String> values) {
    for (int i = 0; i < values.size(); i++) {
      saved.setProperty(prefix + i, values.get(i));
    }
  }
}
