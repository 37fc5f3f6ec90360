package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.source.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make a Maven project with a starter story. No file is overwritten.")
final class InitCommand implements Runnable {
  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "Where to put it, and what to call it (default: the current folder).")
  private Path folder = Path.of(".");

  @Option(
      names = "--group",
      paramLabel = "ID",
      description = "The project's Maven group (default: ${DEFAULT-VALUE}).")
  private String group = "com.example";

  private final Terminal terminal;

  InitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (!group.matches("[\\w-]+(\\.[\\w-]+)*")) {
      throw Failure.call(Diagnostic.quote(group) + " is not a Maven group, such as com.example");
    }
    String artifact = artifact();
    Map<Path, String> files = files(artifact);
    for (Path file : files.keySet()) {
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw Failure.call(file + " exists already, so nothing was written");
      }
    }
    for (Map.Entry<Path, String> file : files.entrySet()) {
      write(file.getKey(), file.getValue());
    }
    terminal.tell("Made a project in " + folder.toAbsolutePath().normalize());
    terminal.tell("Its story is src/main/stories/starter.json. To build and play it, run there:");
    terminal.tell("  mvn package");
    terminal.tell("  java -jar target/" + artifact + ".jar");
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
    templates.put("src/main/stories/starter.json", "starter.json");
    templates.put("src/main/stories/starter.win.walk", "starter.walk");
    templates.put("src/main/java/" + gamePackage.replace('.', '/') + "/Main.java", "Main.txt");
    templates.put("pom.xml", "pom.xml");
    if (Files.notExists(folder.resolve(".gitignore"))) {
      templates.put(".gitignore", "gitignore.txt");
    }
    Map<Path, String> files = new LinkedHashMap<>();
    for (Map.Entry<String, String> template : templates.entrySet()) {
      files.put(
          folder.resolve(template.getKey()),
          Resources.text("starter/" + template.getValue())
              .replace("@group@", group)
              .replace("@artifact@", artifact)
              .replace("@package@", gamePackage)
              .replace("@stories@", Output.packageName(group, artifact, "stories"))
              .replace("@version@", Resources.version()));
    }
    for (String schema : List.of("adventure.schema.json", "game-world.schema.json")) {
      files.put(
          folder.resolve("src/main/schemas/" + schema),
          Resources.text("/dev/storykiln/compiler/schemas/" + schema));
    }
    return files;
  }

  private static void write(Path file, String content) {
    try {
      Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      Files.writeString(file, content, StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw Failure.cannotWrite(file, e);
    }
  }
}
