package dev.storykiln.benchmarks.stories;

import dev.storykiln.runtime.Story;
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
    return origin(Checkout.class).resolve("../../..").normalize();
  }

  private static Path origin(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** The runtime's jar, or in a test the classes that Maven has put on the class path. */
  public static Path runtime() throws IOException {
    Path loaded = origin(Story.class);
    return loaded.equals(origin(Checkout.class))
        ? built("runtime", "storykiln-runtime-*[0-9T].jar")
        : loaded;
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
