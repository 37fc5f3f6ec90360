package dev.storykiln.compiler;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.text.StringEscapeUtils.escapeJson;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;

/** Tells GraalVM's native-image what one story reaches by name. */
final class NativeImageMetadata {
  private NativeImageMetadata() {}

  /** Gives the files by path. Each story has a folder, so that merging jars loses none. */
  static Map<String, byte[]> files(
      String provider, Collection<String> classes, Collection<String> assetPaths) {
    String folder = "META-INF/native-image/dev.storykiln/" + provider + "/";
    return Map.of(
        folder + "reflect-config.json", bytes(reflection(classes)),
        folder + "resource-config.json", bytes(resources(assetPaths)));
  }

  private static String reflection(Collection<String> classes) {
    String entry =
        "{\"name\": \"%s\", \"methods\": [{\"name\": \"<init>\", \"parameterTypes\": []}]}";
    return classes.stream().map(entry::formatted).collect(joining(",\n", "[", "]\n"));
  }

  private static String resources(Collection<String> assetPaths) {
    String patterns =
        assetPaths.stream()
            .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
            .distinct()
            .map(folder -> "{\"pattern\": \"" + escapeJson(Pattern.quote(folder) + ".*") + "\"}")
            .collect(joining(", "));
    return "{\"resources\": {\"includes\": [" + patterns + "]}}\n";
  }

  private static byte[] bytes(String json) {
    return json.getBytes(StandardCharsets.UTF_8);
  }
}
