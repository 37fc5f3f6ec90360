package dev.storykiln.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.tools.cli.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A project made by {@code init --gradle}, and the real Gradle that builds it. */
record GradleProject(Path folder) {
  static final Optional<Path> GRADLE =
      Stream.of(System.getenv("PATH").split(File.pathSeparator))
          .map(bin -> Path.of(bin, "gradle"))
          .filter(Files::isExecutable)
          .findFirst();

  private static final Path TARGET = Path.of("target").toAbsolutePath();
  private static final String JAVA_HOME = System.getProperty("java.home");

  static GradleProject init(Path parent) throws Exception {
    GradleProject project = new GradleProject(Files.createDirectory(parent.resolve("My Game")));
    String classPath = System.getProperty("java.class.path");
    project.run(
        true,
        List.of(JAVA_HOME + "/bin/java", "-cp", classPath, Main.class.getName()),
        "init",
        "--gradle");
    return project;
  }

  static void stopDaemon() throws Exception {
    new GradleProject(TARGET).run(true, List.of(GRADLE.orElseThrow().toString()), "--stop");
  }

  String builds(String... arguments) throws Exception {
    return run(true, gradle(), arguments);
  }

  String fails(String... arguments) throws Exception {
    return run(false, gradle(), arguments);
  }

  private static List<String> gradle() {
    return List.of(
        GRADLE.orElseThrow().toString(),
        "--configuration-cache",
        "--warning-mode=fail",
        "--console=plain",
        "-Dmaven.repo.local=" + TARGET.resolve("it-repository"),
        "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:MaxMetaspaceSize=512m",
        "-Dorg.gradle.daemon.idletimeout=60000");
  }

  private String run(boolean succeeds, List<String> program, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(arguments));
    Path log = TARGET.resolve("gradle.log");
    Path typed = Files.writeString(TARGET.resolve("typed.txt"), "1\n1\n");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", JAVA_HOME);
    // Its own, so that neither the developer's settings nor their daemons are touched.
    builder.environment().put("GRADLE_USER_HOME", TARGET.resolve("gradle-home").toString());
    builder.redirectErrorStream(true).redirectOutput(log.toFile()).redirectInput(typed.toFile());
    Process process = builder.start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", command).isTrue();
    } finally {
      process.destroy();
    }
    String output = Files.readString(log);
    assertThat(process.exitValue() == 0)
        .as("%s succeeds:%n%s", command, output)
        .isEqualTo(succeeds);
    return output;
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  void append(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.writeString(file(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  void edit(String name, String before, String after) throws IOException {
    String text = Files.readString(file(name));
    assertThat(text).contains(before);
    Files.writeString(file(name), text.replace(before, after));
  }
}
