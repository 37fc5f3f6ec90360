package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.front.shared.files.MediaFolder;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the picture that an {@code image_id} names, beside the story or in its images folder. */
public final class Pictures {
  public static final List<String> EXTENSIONS =
      List.of("png", "jpg", "jpeg", "webp", "svg", "gif", "avif");

  private final Path folder;
  private final StoryBuilder story;
  private final Diagnostics diagnostics;

  private final MediaFolder media;
  private final Map<String, String> found = new HashMap<>();

  public Pictures(Path storyFile, StoryBuilder story, Diagnostics diagnostics) {
    this.folder = storyFile.toAbsolutePath().resolveSibling(".").normalize();
    this.media = new MediaFolder(folder, EXTENSIONS);
    this.story = story;
    this.diagnostics = diagnostics;
  }

  /** Packs the picture and gives its asset's name; an id that names no file stays as it is. */
  public String pack(Snippet imageId) {
    return found.computeIfAbsent(
        imageId.id(), id -> id.isEmpty() ? id : search(id, imageId.span()));
  }

  private String search(String id, Span span) {
    List<String> steps = MediaFolder.steps(id);
    String name = steps.get(steps.size() - 1);
    try {
      Map<Path, Path> parents = steps.get(0).isEmpty() ? Map.of() : parents(steps);
      for (boolean anyCase : List.of(false, true)) {
        for (Map.Entry<Path, Path> parent : parents.entrySet()) {
          Path picture = media.file(parent.getValue(), name, anyCase);
          if (picture != null) {
            return add(picture, parent.getKey());
          }
        }
      }
      for (Path parent : parents.values()) {
        Set<String> known = media.names(parent);
        String help = known.contains(name) ? "" : diagnostics.suggestForSlip(name, known);
        if (!help.isEmpty()) {
          diagnostics.add(
              Diagnostic.warning(span, "there is no picture " + Diagnostic.quote(id))
                  .withHelp(help));
          break;
        }
      }
    } catch (IOException e) {
      diagnostics.error(span, Diagnostic.unreadable(id, e).message());
    }
    return id;
  }

  /** The folders that may hold a picture, each by the folder that its path starts at. */
  private Map<Path, Path> parents(List<String> steps) throws IOException {
    Map<Path, Path> parents = new LinkedHashMap<>();
    for (String start : List.of(".", "images")) {
      Path base = media.folder(folder, List.of(start));
      Path parent = base == null ? null : media.folder(base, steps.subList(0, steps.size() - 1));
      if (base != null && parent != null) {
        parents.put(base, parent);
      }
    }
    return parents;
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
    return Spelling.composed(name);
  }
}
