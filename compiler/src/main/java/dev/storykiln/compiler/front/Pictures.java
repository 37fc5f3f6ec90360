package dev.storykiln.compiler.front;

import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the picture that an {@code image_id} names, beside the story or in its images folder. */
public final class Pictures {
  private static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "webp", "svg");

  private final Path folder;
  private final StoryBuilder story;
  private final Diagnostics diagnostics;

  /** For each folder looked at, its pictures by name, with and without their extension. */
  private final Map<Path, Map<String, Path>> listings = new HashMap<>();

  private final Map<String, String> found = new HashMap<>();

  public Pictures(Path storyFile, StoryBuilder story, Diagnostics diagnostics) {
    this.folder = storyFile.toAbsolutePath().resolveSibling(".").normalize();
    this.story = story;
    this.diagnostics = diagnostics;
  }

  /** Packs the picture and gives its asset's name; an id that names no file stays as it is. */
  public String pack(Snippet imageId) {
    return found.computeIfAbsent(
        imageId.id(), id -> id.isEmpty() ? id : search(id, imageId.span()));
  }

  private String search(String id, Span span) {
    try {
      for (Path base : List.of(folder, folder.resolve("images"))) {
        Path wanted = base.resolve(id).normalize();
        Path parent = wanted.getParent();
        if (parent != null && parent.startsWith(folder) && Files.isDirectory(parent)) {
          Path picture = listing(parent).get(Reading.fileName(wanted));
          // A link must not carry a file from elsewhere into the jar.
          if (picture != null && picture.toRealPath().startsWith(folder.toRealPath())) {
            return add(picture, base);
          }
        }
      }
    } catch (IOException e) {
      diagnostics.error(span, Diagnostic.unreadable(id, e).message());
    } catch (InvalidPathException e) {
      return id;
    }
    return id;
  }

  private String add(Path picture, Path base) {
    String name = nameWithin(base, picture);
    if (!base.equals(folder) && (name.startsWith("../") || Files.exists(folder.resolve(name)))) {
      name = nameWithin(folder, picture);
    }
    story.addAsset(new Asset(name, () -> Files.readAllBytes(picture)));
    return name;
  }

  private static String nameWithin(Path base, Path picture) {
    String name = base.relativize(picture).toString().replace(File.separatorChar, '/');
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private Map<String, Path> listing(Path parent) throws IOException {
    Map<String, Path> pictures = listings.get(parent);
    if (pictures == null) {
      pictures = new HashMap<>();
      for (Path file : picturesIn(parent)) {
        pictures.put(Reading.fileName(file), file);
        pictures.putIfAbsent(Reading.baseName(file), file);
        pictures.putIfAbsent(Reading.baseName(file) + "." + Reading.extension(file), file);
      }
      listings.put(parent, pictures);
    }
    return pictures;
  }

  private static List<Path> picturesIn(Path parent) throws IOException {
    try (Stream<Path> files = Files.list(parent)) {
      return files
          .filter(file -> rank(file) >= 0 && Files.isRegularFile(file))
          .sorted(Comparator.comparingInt(Pictures::rank).thenComparing(Comparator.naturalOrder()))
          .toList();
    }
  }

  private static int rank(Path file) {
    return EXTENSIONS.indexOf(Reading.extension(file));
  }
}
