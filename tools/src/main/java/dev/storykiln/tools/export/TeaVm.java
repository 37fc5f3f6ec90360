package dev.storykiln.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.tools.files.Resources;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Translates a story's classes, the runtime and the session layer to JavaScript. It does so in a
 * process of its own, so that nothing else ever has TeaVM on its class path.
 *
 * @param classPath the tools, what they depend on, and {@link #artifacts}
 */
public record TeaVm(List<Path> classPath) {
  private static final String PACKAGE = TeaVm.class.getPackageName();
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u00(\\p{XDigit}{2})|.)");

  /** What a build tool must fetch, with their dependencies. */
  public static List<String> artifacts() {
    String version = Resources.text("teavm-version.txt").strip();
    return List.of("org.teavm:teavm-tooling:" + version, "org.teavm:teavm-classlib:" + version);
  }

  /** With this JVM's class path, and the jars in the folder {@code teavm} beside the tools. */
  public static TeaVm besideTools() throws IOException, ExportException {
    Path folder;
    try {
      folder =
          Path.of(TeaVm.class.getProtectionDomain().getCodeSource().getLocation().toURI())
              .resolveSibling("teavm");
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
    if (!Files.isDirectory(folder)) {
      throw new ExportException(
          "an export needs TeaVM's jars in "
              + folder
              + "; a build puts them in tools/target/teavm");
    }
    List<Path> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      classPath.add(Path.of(entry));
    }
    try (Stream<Path> jars = Files.list(folder)) {
      jars.sorted().forEach(classPath::add);
    }
    return new TeaVm(classPath);
  }

  /** A script that puts {@code takeTurn} into an object called {@code exports}. */
  String translate(StoryIr story) throws IOException, ExportException {
    return translate(new StoryClasses(story, PACKAGE + ".page.Exported", Tuning.DEFAULT).classes());
  }

  String translate(Map<String, byte[]> classes) throws IOException, ExportException {
    Path scratch = Files.createTempDirectory("storykiln");
    Path jar = scratch.resolve("story.jar");
    Path script = scratch.resolve("story.js");
    Path log = scratch.resolve("log");
    try {
      pack(classes, jar);
      if (run(jar, script, log) != 0) {
        String said = new String(Files.readAllBytes(log), UTF_8);
        throw new ExportException(
            "TeaVM could not translate the story:\n"
                + said.lines().limit(10).collect(Collectors.joining("\n")));
      }
      return shortenEscapes(Files.readString(script));
    } finally {
      for (Path file : List.of(jar, script, log, scratch)) {
        Files.deleteIfExists(file);
      }
    }
  }

  /** A story's tables are full of control characters, each of which TeaVM spells with six. */
  private static String shortenEscapes(String script) {
    return ESCAPE.matcher(script).replaceAll(found -> found.group(1) == null ? "$0" : "\\\\x$1");
  }

  private static void pack(Map<String, byte[]> classes, Path jar) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> each : classes.entrySet()) {
        zip.putNextEntry(new ZipEntry(each.getKey() + ".class"));
        zip.write(each.getValue());
      }
    }
  }

  private int run(Path jar, Path script, Path log) throws IOException, ExportException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            // It ends before the optimising compiler has paid for itself.
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            PACKAGE + ".TeaVmMain",
            PACKAGE + ".page.PageEngine",
            script.toString());
    builder
        .environment()
        .put(
            "CLASSPATH",
            Stream.concat(Stream.of(jar), classPath.stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator)));
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
      throw new ExportException("the export was interrupted");
    }
  }
}
