package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The file system. */
final class DiskTree implements FileTree {
  /** Each story of a folder asks for that folder's. */
  private final Map<Path, List<Path>> listings = new HashMap<>();

  @Override
  public List<Path> children(Path folder) {
    return listings.computeIfAbsent(folder, DiskTree::list);
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException notAFolder) {
      return List.of();
    }
  }

  @Override
  public Path identity(Path file) {
    return Companions.identity(file);
  }

  @Override
  public Path origin(Path main) {
    return main;
  }

  @Override
  public Optional<Asset.Bytes> content(Path file, Path within) {
    return Files.isRegularFile(file) && identity(file).startsWith(identity(within))
        ? Optional.of(() -> Files.readAllBytes(file))
        : Optional.empty();
  }

  @Override
  public Optional<SourceFile> read(Path file, String name, Diagnostics diagnostics) {
    return SourceFile.read(file, file.toString(), name, diagnostics);
  }
}
