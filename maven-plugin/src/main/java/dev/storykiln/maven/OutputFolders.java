package dev.storykiln.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.Output;
import dev.storykiln.tools.files.AtomicFile;
import dev.storykiln.tools.files.ServiceFile;
import dev.storykiln.tools.plugin.OutsideFiles;
import dev.storykiln.tools.plugin.Stamps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The folders that the stories are compiled into, which they share with the game's own classes.
 *
 * @param base the project's folder; the record's paths start here, so that a copy of a project
 *     never deletes from the original
 */
record OutputFolders(Path base, Path classes, Path sources, Path recordFile) {
  BuildRecord lastBuild() throws IOException {
    return BuildRecord.read(recordFile);
  }

  /** Whether all that a build wrote is still as it left it. */
  boolean holds(BuildRecord build) throws IOException {
    for (Map.Entry<String, String> file : build.files().entrySet()) {
      if (!Stamps.ofFile(base.resolve(file.getKey())).equals(file.getValue())) {
        return false;
      }
    }
    return services(classes).containsAll(build.services());
  }

  /** The classes that a folder's service file lists. */
  static List<String> services(Path folder) throws IOException {
    return ServiceFile.read(folder.resolve(Output.SERVICE_FILE));
  }

  /** Replaces the last build's files with these, and leaves alone those that are the same. */
  void update(
      Output output,
      List<String> services,
      String inputs,
      OutsideFiles outside,
      List<String> warnings)
      throws IOException {
    Set<String> files = new TreeSet<>();
    output.files().keySet().forEach(name -> files.add(key(classes, name)));
    output.assets().keySet().forEach(name -> files.add(key(classes, name)));
    output.sources().keySet().forEach(name -> files.add(key(sources, name)));

    // Should this build die, the next must trust nothing, and know of all that may lie around.
    BuildRecord last = lastBuild();
    Map<String, String> touched = new TreeMap<>(last.files());
    files.forEach(name -> touched.put(name, ""));
    List<String> listed = new ArrayList<>(last.services());
    listed.addAll(services);
    new BuildRecord("", outside, touched, listed, List.of()).write(recordFile);

    // Deleting comes first, since a file system may take an old and a new name for the same.
    for (String name : last.files().keySet()) {
      if (!files.contains(name)) {
        delete(base.resolve(name).normalize());
      }
    }
    output.writeTo((name, content) -> writeIfDifferent(classes.resolve(name), content));
    for (Map.Entry<String, String> source : output.sources().entrySet()) {
      writeIfDifferent(sources.resolve(source.getKey()), source.getValue().getBytes(UTF_8));
    }
    Map<String, String> stamps = new TreeMap<>();
    files.forEach(name -> stamps.put(name, Stamps.ofFile(base.resolve(name))));
    replaceServices(last.services(), services);
    new BuildRecord(inputs, outside, stamps, services, warnings).write(recordFile);
  }

  private String key(Path folder, String name) {
    return base.relativize(folder.resolve(name)).toString();
  }

  /** Keeps the lines of other executions and other plugins. */
  private void replaceServices(List<String> before, List<String> now) throws IOException {
    Set<String> names = new TreeSet<>(services(classes));
    before.forEach(names::remove);
    names.addAll(now);
    Path file = classes.resolve(Output.SERVICE_FILE);
    byte[] content = ServiceFile.content(names);
    if (names.isEmpty()) {
      delete(file);
    } else if (!has(file, content)) {
      AtomicFile.write(file, content);
    }
  }

  private static boolean has(Path file, byte[] content) throws IOException {
    return Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), content);
  }

  private static void writeIfDifferent(Path file, byte[] content) throws IOException {
    if (!has(file, content)) {
      Files.createDirectories(folderOf(file));
      Files.write(file, content);
    }
  }

  private void delete(Path file) throws IOException {
    Files.deleteIfExists(file);
    if (file.startsWith(sources)) {
      deleteClassesOf(file);
    }
    Path root = file.startsWith(sources) ? sources : classes;
    for (Path folder = folderOf(file);
        folder.startsWith(root) && !folder.equals(root) && namesIn(folder).isEmpty();
        folder = folderOf(folder)) {
      Files.deleteIfExists(folder);
    }
  }

  /** Maven's compiler leaves a facade's classes behind if that was the project's last source. */
  private void deleteClassesOf(Path facade) throws IOException {
    Path folder = classes.resolve(sources.relativize(folderOf(facade)));
    String type = String.valueOf(facade.getFileName()).replace(".java", "");
    for (String name : namesIn(folder)) {
      if (name.equals(type + ".class") || name.startsWith(type + "$")) {
        delete(folder.resolve(name));
      }
    }
  }

  private static List<String> namesIn(Path folder) {
    return List.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]));
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.getParent());
  }
}
