package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.front.shared.files.ZipAssets;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;

/**
 * The ink files, pictures and sounds of an open zip, as paths under the zip's own. Nothing outside
 * it can be reached.
 */
final class ZipTree implements FileTree {
  private final Path zip;
  private final Archive archive;
  private final ZipAssets assets;
  private final Map<Path, ZipEntry> files = new LinkedHashMap<>();
  private final Map<Path, Set<Path>> folders = new HashMap<>();

  /** Checks that each file is whole and within the limits. */
  ZipTree(Path zip, Archive archive) throws IOException {
    this.zip = zip.normalize();
    this.archive = archive;
    this.assets = new ZipAssets(zip);
    for (Map.Entry<String, ZipEntry> each : archive.entries().entrySet()) {
      boolean isSource = InkFrontEnd.isSource(each.getKey());
      if (isSource || TaggedFiles.isMedia(each.getKey())) {
        Path file = this.zip.resolve(each.getKey());
        archive.verify(each.getValue(), file.toString(), isSource);
        files.put(file, each.getValue());
        for (Path child = file; !child.equals(this.zip); child = Companions.parent(child)) {
          folders.computeIfAbsent(Companions.parent(child), key -> new TreeSet<>()).add(child);
        }
      }
    }
  }

  List<Path> files() {
    return files.keySet().stream()
        .filter(file -> InkFrontEnd.isSource(FileNames.of(file)))
        .toList();
  }

  @Override
  public List<Path> children(Path folder) {
    return List.copyOf(folders.getOrDefault(folder, Set.of()));
  }

  @Override
  public Path identity(Path file) {
    return file;
  }

  @Override
  public Path origin(Path main) {
    return zip;
  }

  @Override
  public Optional<Asset.Bytes> content(Path file, Path within) {
    return Optional.ofNullable(files.get(file)).map(assets::add);
  }

  @Override
  public Optional<SourceFile> read(Path file, String name, Diagnostics diagnostics) {
    ZipEntry entry = files.get(file);
    if (entry == null) {
      diagnostics.error(Span.ofFile(file.toString()), "this is a folder, not a file");
      return Optional.empty();
    }
    return archive.text(entry, file.toString(), name, diagnostics);
  }
}
