package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.tools.files.NewFiles;
import dev.storykiln.tools.files.Resources;
import dev.storykiln.tools.plugin.CompileGoal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make a project with a starter story. No file is overwritten.")
final class InitCommand implements Runnable {
  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "Where to put it, and what to call it (default: the current folder).")
  private Path folder = Path.of(".");

  @Option(
      names = "--group",
      paramLabel = "ID",
      description = "The project's group (default: ${DEFAULT-VALUE}).")
  private String group = "com.example";

  @Option(names = "--gradle", description = "Build it with Gradle rather than Maven.")
  private boolean gradle;

  private final Terminal terminal;

  InitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (!group.matches("[\\w-]+(\\.[\\w-]+)*")) {
      throw CommandException.call(
          Diagnostic.quote(group) + " is not a Maven group, such as com.example");
    }
    for (String script : List.of("build.gradle.kts", "settings.gradle.kts")) {
      // Gradle would read the new script in its place.
      if (gradle && Files.exists(folder.resolve(script))) {
        throw inTheWay(folder.resolve(script));
      }
    }
    String artifact = artifact();
    write(missing(files(artifact)));
    terminal.tell("Made a project in " + folder.toAbsolutePath().normalize());
    terminal.tell("Its story is src/main/stories/starter.ink. To build and play it, run there:");
    terminal.tell(gradle ? "  gradle build" : "  mvn package");
    terminal.tell(
        gradle ? "  gradle run -q --console=plain" : "  java -jar target/" + artifact + ".jar");
  }

  /** The folder's name in the few characters that Maven allows. */
  private String artifact() {
    String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    String plain =
        Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    return plain.isEmpty() ? "game" : plain;
  }

  private Map<Path, String> files(String artifact) {
    String gamePackage = Output.packageName(group, artifact);
    Map<String, String> templates = new LinkedHashMap<>();
    templates.put("src/main/stories/starter.ink", "starter.ink");
    templates.put("src/main/stories/starter.win.walk", "starter.walk");
    templates.put("src/main/java/" + gamePackage.replace('.', '/') + "/Main.java", "Main.txt");
    for (String script : gradle ? List.of("settings.gradle", "build.gradle") : List.of("pom.xml")) {
      templates.put(script, script);
    }
    if (!gradle) {
      templates.put(".mvn/README.txt", "root.txt");
    }
    if (Files.notExists(folder.resolve(".gitignore"))) {
      templates.put(".gitignore", gradle ? "gradle-gitignore.txt" : "gitignore.txt");
    }
    Map<Path, String> files = new LinkedHashMap<>();
    for (Map.Entry<String, String> template : templates.entrySet()) {
      files.put(
          folder.resolve(template.getKey()),
          Resources.text("/dev/storykiln/tools/cli/starter/" + template.getValue())
              .replace("@group@", group)
              .replace("@artifact@", artifact)
              .replace("@package@", gamePackage)
              .replace("@stories@", CompileGoal.defaultPackage(group, artifact))
              .replace("@version@", Resources.version()));
    }
    for (String schema : List.of("adventure.schema.json", "game-world.schema.json")) {
      files.put(
          folder.resolve("src/main/schemas/" + schema),
          Resources.text("/dev/storykiln/compiler/schemas/" + schema));
    }
    return files;
  }

  /** Files that are just as they would be written may be from a run that was killed. */
  private static Map<Path, String> missing(Map<Path, String> files) {
    Map<Path, String> missing = new LinkedHashMap<>();
    files.forEach(
        (file, content) -> {
          if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            missing.put(file, content);
          } else if (!holds(file, content)) {
            throw inTheWay(file);
          }
        });
    if (missing.isEmpty()) {
      throw inTheWay(files.keySet().iterator().next());
    }
    return missing;
  }

  private static CommandException inTheWay(Path file) {
    return CommandException.call(file + " exists already, so nothing was written");
  }

  private static boolean holds(Path file, String content) {
    try {
      return Files.size(file) == content.getBytes(StandardCharsets.UTF_8).length
          && Files.readString(file).equals(content);
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static void write(Map<Path, String> files) {
    NewFiles project = new NewFiles();
    for (Map.Entry<Path, String> file : files.entrySet()) {
      try {
        project.write(file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        project.takeBack();
        throw CommandException.cannotWrite(file.getKey(), e);
      }
    }
  }
}
