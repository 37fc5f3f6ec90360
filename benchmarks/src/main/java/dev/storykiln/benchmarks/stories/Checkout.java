package dev.storykiln.benchmarks.stories;

import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The source tree in which these classes were built. */
public final class Checkout {
  private Checkout() {}

  /** Three levels above {@code benchmarks/target/benchmarks.jar}, or the folder of classes. */
  public static Path root() {
    String location = Checkout.class.getProtectionDomain().getCodeSource().getLocation().toString();
    return Path.of(URI.create(location)).resolve("../../..").normalize();
  }

  public static Path runtimeJar() throws IOException {
    return built("runtime", "storykiln-runtime-*[0-9T].jar");
  }

  public static Path toolsJar() throws IOException {
    return built("tools", "storykiln-tools-*-all.jar");
  }

  private static Path built(String module, String glob) throws IOException {
    Path target = root().resolve(module).resolve("target");
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(target, glob)) {
      for (Path jar : jars) {
        return jar;
      }
    }
    throw new NoSuchFileException(target.toString(), null, "no " + glob + "; run mvn package");
  }
}
