package dev.storykiln.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Does what a page says, in a stand-in for the checkout.
 *
 * <ul>
 *   <li>A block that names a file is written to it, or as a {@code diff} edits it.
 *   <li>Each line of {@code sh} must succeed.
 *   <li>In {@code console}, each {@code $ command} must print what follows it, where {@code ...}
 *       stands for anything. It must fail if, and only if, that starts with {@code error:}.
 *   <li>The other {@code java} blocks are one method, which prints what its {@code // prints}
 *       comments say.
 * </ul>
 */
final class Reader implements AutoCloseable {
  /** Whole builds are left to the plugin's tests, and servers and exports to the tools'. */
  private static final Pattern NOT_RUN =
      Pattern.compile("mvn .*|java .*-jar target/.*|export PATH=.*|.*storykiln (serve|export).*");

  private static final Pattern PRINTS = Pattern.compile("// prints (.*)");
  private static final String JAVA = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC ";
  private static final String PROGRAM =
      """
      import dev.storykiln.runtime.*;
      import dev.storykiln.stories.*;
      import java.net.*;
      import java.nio.file.*;
      import java.util.*;
      class Example { public static void main(String[] arguments) throws Exception {
      %s
      } }
      """;

  private final Path checkout;
  private final StringBuilder statements = new StringBuilder();
  private final List<Path> links = new ArrayList<>();
  private Path folder;

  Reader(Path scratch) throws Exception {
    checkout = Files.createDirectory(scratch.resolve("check out"));
    folder = checkout;
    Path launcher = checkout.resolve("storykiln");
    Files.writeString(launcher, "exec " + JAVA + "dev.storykiln.tools.cli.Main \"$@\"");
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    Files.writeString(checkout.resolve("my-story.ink"), "Hello.\n");
    link("stories", Path.of("").toAbsolutePath());
    // Before the package phase, this is a folder of classes, which a class path takes as well.
    Path runtime = Path.of(Story.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    link("runtime/target/storykiln-runtime-" + ManualTest.VERSION + ".jar", runtime);
  }

  private void link(String name, Path target) throws IOException {
    Path link = checkout.resolve(name);
    Files.createDirectories(link.getParent());
    links.add(Files.createSymbolicLink(link, target));
  }

  /** JUnit would warn of each link that leaves its temporary folder. */
  @Override
  public void close() throws IOException {
    for (Path link : links) {
      Files.delete(link);
    }
  }

  void follow(List<CodeBlock> blocks) throws Exception {
    for (CodeBlock block : blocks) {
      switch (block.file().isEmpty() ? block.language() : "file") {
        case "file" -> write(block);
        case "sh" -> {
          for (String command : block.text().split("\n")) {
            run(command, "...");
          }
        }
        case "console" -> {
          for (String step : block.text().substring("$ ".length()).split("(?m)^\\$ ")) {
            String[] parts = step.split("\n", 2);
            run(parts[0], parts[1]);
          }
        }
        case "java" -> statements.append(block.text());
        default -> {}
      }
    }
    if (!statements.isEmpty()) {
      runStatements();
    }
  }

  private void write(CodeBlock block) throws IOException {
    Path file = folder.resolve(block.file());
    String text = block.text();
    if (block.language().equals("diff")) {
      text = Files.readString(file);
      List<String> lines = block.text().lines().map(line -> line.substring(1)).toList();
      for (int i = 0; i < lines.size(); i += 2) {
        assertThat(text).containsOnlyOnce(lines.get(i));
        text = text.replace(lines.get(i), lines.get(i + 1));
      }
    }
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private void runStatements() throws Exception {
    Path source = Files.writeString(folder.resolve("Example.java"), PROGRAM.formatted(statements));
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(javac.run(System.out, System.err, "-encoding", "UTF-8", source.toString())).isZero();
    Stream<String> printed = PRINTS.matcher(statements).results().map(found -> found.group(1));
    run(
        JAVA + "-cp \"$CLASSPATH:.\" Example",
        printed.map(line -> line + "\n...").collect(joining("", "...", "")));
  }

  private void run(String command, String expected) throws Exception {
    if (command.startsWith("cd ")) {
      folder = folder.resolve(command.substring("cd ".length())).toRealPath();
    } else if (!NOT_RUN.matcher(command).matches()) {
      Path output = checkout.resolveSibling("output");
      ProcessBuilder shell = new ProcessBuilder("bash", "-c", command).directory(folder.toFile());
      String path = checkout + ":" + System.getProperty("java.home") + "/bin:";
      shell.environment().put("PATH", path + System.getenv("PATH"));
      shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
      shell.environment().keySet().removeAll(List.of("COLUMNS", "JAVA_TOOL_OPTIONS"));
      Process process = shell.redirectErrorStream(true).redirectOutput(output.toFile()).start();
      process.getOutputStream().close();
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(command).isTrue();
      String printed = Files.readString(output);
      assertThat(printed).as(command).matches(withGaps(expected));
      assertThat(process.exitValue() != 0)
          .as("whether %s failed:%n%s", command, printed)
          .isEqualTo(expected.startsWith("error:"));
    }
  }

  private static String withGaps(String expected) {
    return Stream.of(expected.split("\\.\\.\\.\n?", -1))
        .map(Pattern::quote)
        .collect(joining(".*", "(?s)", ""));
  }
}
