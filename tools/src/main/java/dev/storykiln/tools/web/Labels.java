package dev.storykiln.tools.web;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.translation.LanguageTags;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The player's own words, by language and then by key. Those under the empty language go with a
 * story as it is written.
 */
public final class Labels {
  private static final Pattern FILE_NAME = Pattern.compile("player(?:\\.(.+))?\\.properties");

  private Labels() {}

  public static Map<String, Map<String, String>> builtIn() throws IOException {
    Map<String, Map<String, String>> labels = new TreeMap<>();
    labels.put("", parse(PlayerFiles.text("player.properties")));
    labels.put("en", parse(PlayerFiles.text("player.properties")));
    labels.put("fr", parse(PlayerFiles.text("player.fr.properties")));
    return labels;
  }

  /**
   * With those of the files beside a story.
   *
   * @throws IllegalArgumentException with a message for the author, if one is at fault
   */
  public static Map<String, Map<String, String>> of(StoryIr story) throws IOException {
    Map<String, Map<String, String>> labels = builtIn();
    Path origin = story.about().origin().toAbsolutePath();
    Path folder = Files.isDirectory(origin) ? origin : origin.resolveSibling("");
    if (!Files.isDirectory(folder)) {
      return labels;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "player*.properties")) {
      for (Path file : files) {
        Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
        if (name.matches()) {
          add(file, Objects.requireNonNullElse(name.group(1), ""), labels);
        }
      }
    }
    return labels;
  }

  private static void add(Path file, String language, Map<String, Map<String, String>> labels)
      throws IOException {
    Diagnostics faults = new Diagnostics();
    SourceFile source = SourceFile.read(file, faults).orElse(null);
    try {
      if (source == null) {
        throw new IllegalArgumentException(faults.sorted().get(0).message());
      }
      Map<String, String> own = parse(source.text());
      Map<String, String> known = parse(PlayerFiles.text("player.properties"));
      for (String key : own.keySet()) {
        if (!known.containsKey(key)) {
          throw new IllegalArgumentException(
              ("the player has no label called " + Diagnostic.quote(key))
                  + (", only " + String.join(", ", known.keySet())));
        }
      }
      String tag = language.isEmpty() ? "" : LanguageTags.parse(language).toLanguageTag();
      labels.computeIfAbsent(tag, key -> new TreeMap<>()).putAll(own);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private static Map<String, String> parse(String text) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    Map<String, String> labels = new TreeMap<>();
    properties.stringPropertyNames().forEach(key -> labels.put(key, properties.getProperty(key)));
    return labels;
  }
}
