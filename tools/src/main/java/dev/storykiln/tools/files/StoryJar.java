package dev.storykiln.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.runtime.Stories;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A jar of compiled stories. */
public final class StoryJar {
  /** The same on every entry, so that the same stories give the same bytes. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private StoryJar() {}

  public static boolean isNamedLikeOne(Path file) {
    return FileNames.extension(file).equals("jar");
  }

  /** A folder of sources may have such a name too. */
  public static boolean isJar(Path source) {
    return isNamedLikeOne(source) && !Files.isDirectory(source);
  }

  public static void write(Output output, Path jar) throws IOException {
    AtomicFile.write(jar, out -> pack(output, out));
  }

  private static void pack(Output output, OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      add(zip, JarFile.MANIFEST_NAME, "Manifest-Version: 1.0\r\n\r\n".getBytes(UTF_8));
      add(zip, Output.SERVICE_FILE, ServiceFile.content(output.providers()));
      output.writeTo((path, content) -> add(zip, path, content));
    }
  }

  private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(TIME);
    zip.putNextEntry(entry);
    zip.write(content);
  }

  /** The jar's own stories. It stays open, since they load as they are played. */
  public static List<Story> open(Path jar) throws IOException {
    // A class loader takes a file that it cannot read for an empty one.
    new JarFile(jar.toFile()).close();
    return Stories.from(new URLClassLoader(new URL[] {jar.toUri().toURL()}, new RuntimeOnly()));
  }

  /** Hides the bundled stories, which may have the same ids or class names as the jar's. */
  private static final class RuntimeOnly extends ClassLoader {
    RuntimeOnly() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (!name.startsWith(Story.class.getPackageName() + ".")) {
        throw new ClassNotFoundException(name);
      }
      return Story.class.getClassLoader().loadClass(name);
    }
  }
}
