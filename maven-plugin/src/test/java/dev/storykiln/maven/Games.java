package dev.storykiln.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lets the scripts under src/it run what their projects built, each in a new JVM. */
public final class Games {
  private Games() {}

  public static File runtime(File repository, String version) {
    return new File(
        repository,
        "dev/storykiln/storykiln-runtime/%s/storykiln-runtime-%1$s.jar".formatted(version));
  }

  public static String path(File... entries) {
    return Stream.of(entries).map(File::getPath).collect(Collectors.joining(File.pathSeparator));
  }

  /** The class path that the scripts are given, which has the tools on it. */
  public static String toolsClassPath() {
    return path(
        Stream.of(((URLClassLoader) Games.class.getClassLoader()).getURLs())
            .map(url -> new File(URI.create(url.toString())))
            .toArray(File[]::new));
  }

  /** The lines that {@code java} prints. It must succeed. */
  public static List<String> run(String input, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Process java = new ProcessBuilder(command).start();
    try (OutputStream in = java.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    String errors = new String(java.getErrorStream().readAllBytes(), UTF_8);
    if (java.waitFor() != 0) {
      throw new AssertionError(output + errors);
    }
    return output.lines().toList();
  }
}
