package dev.storykiln.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** The list of classes from which the catalogue is made. */
public final class ServiceFile {
  private ServiceFile() {}

  /** A missing file lists none. */
  public static List<String> read(Path file) throws IOException {
    List<String> names = new ArrayList<>();
    if (Files.exists(file)) {
      for (String line : new String(Files.readAllBytes(file), UTF_8).split("[\r\n]", -1)) {
        String name = line.split("#", -1)[0].replace("\uFEFF", "").strip();
        if (!name.isEmpty()) {
          names.add(name);
        }
      }
    }
    return names;
  }

  public static byte[] content(Collection<String> names) {
    return (String.join("\n", new TreeSet<>(names)) + "\n").getBytes(UTF_8);
  }
}
