package dev.storykiln.benchmarks.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.benchmarks.stories.Checkout;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process that ran well, in the checkout and under this JVM's JDK. */
record Launch(String output, double millis) {
  static final String OWN_CLASS_PATH =
      Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .map(entry -> new File(entry).getAbsolutePath())
          .collect(Collectors.joining(File.pathSeparator));

  private static final String JDK = System.getProperty("java.home");

  static Launch java(Object... arguments) throws IOException {
    return of(Path.of(JDK, "bin", "java"), arguments);
  }

  static Launch of(Object program, Object... arguments) throws IOException {
    List<String> command =
        Stream.concat(Stream.of(program), Stream.of(arguments)).map(String::valueOf).toList();
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(Checkout.root().toFile()).redirectErrorStream(true);
    builder.environment().put("JAVA_HOME", JDK);
    builder.environment().keySet().removeAll(List.of("MAVEN_OPTS", "STORYKILN_OPTS"));
    long start = System.nanoTime();
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    try {
      if (process.waitFor() != 0) {
        throw new IOException(program + " failed:\n" + output);
      }
    } catch (InterruptedException e) {
      process.destroy();
      throw new InterruptedIOException(program + " was interrupted");
    }
    return new Launch(output, (System.nanoTime() - start) / 1e6);
  }

  /** The numbers on the last line of its output. */
  double[] figures() {
    String text = output.strip();
    return Arrays.stream(text.substring(text.lastIndexOf('\n') + 1).split(" ", -1))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }
}
