package dev.storykiln.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.Output;
import dev.storykiln.runtime.Stories;
import dev.storykiln.runtime.Story;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  public static void write(Output output, Path jar) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.BEST_SPEED);
      add(zip, JarFile.MANIFEST_NAME, "Manifest-Version: 1.0\r\n\r\n".getBytes(UTF_8));
      add(zip, Output.SERVICE_FILE, (String.join("\n", output.providers()) + "\n").getBytes(UTF_8));
      for (Map.Entry<String, byte[]> file : output.files().entrySet()) {
        add(zip, file.getKey(), file.getValue());
      }
    }
    AtomicFile.write(jar, bytes.toByteArray());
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
