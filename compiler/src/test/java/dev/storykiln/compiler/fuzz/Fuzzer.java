package dev.storykiln.compiler.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Jazzer's way in, under the Maven profile {@code fuzz}. */
public final class Fuzzer {
  private static Target target;
  private static Path folder;

  private Fuzzer() {}

  /** Takes a target's name, and seeds its corpus. */
  public static void fuzzerInitialize(String[] arguments) throws IOException {
    target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    Path home = Path.of("target/fuzz", arguments[0]);
    folder = Files.createDirectories(home.resolve("story"));
    Path corpus = Files.createDirectories(home.resolve("corpus"));
    int count = 0;
    for (Path seed : target.seeds()) {
      Files.write(corpus.resolve("seed-" + count++), Files.readAllBytes(seed));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    target.feed(input, folder);
  }
}
