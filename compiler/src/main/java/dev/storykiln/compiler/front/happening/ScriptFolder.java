package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.files.StrayFiles;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the files of a story's folder. */
final class ScriptFolder {
  private final Path realRoot;
  private final Diagnostics diagnostics;
  private final List<StoryFile> files = new ArrayList<>();
  private final Set<Path> followedLinks = new HashSet<>();

  private ScriptFolder(Path realRoot, Diagnostics diagnostics) {
    this.realRoot = realRoot;
    this.diagnostics = diagnostics;
  }

  static List<StoryFile> list(Path root, Diagnostics diagnostics) throws IOException {
    ScriptFolder folder = new ScriptFolder(root.toRealPath(), diagnostics);
    folder.addChildren(root, "");
    return folder.files;
  }

  private void addChildren(Path folder, String prefix) throws IOException {
    for (Path child : StrayFiles.listOthers(folder)) {
      String name = prefix + FileNames.of(child);
      boolean isFolder = Files.isDirectory(child);
      try {
        if (Files.isSymbolicLink(child) && !follows(child, folder)) {
          if (isFolder || StoryFile.Role.of(name) != StoryFile.Role.OTHER) {
            skip(child, "this link is skipped: it leaves the story's folder, or leads in a circle");
          }
        } else if (isFolder) {
          addChildren(child, name + "/");
        } else if (Files.isRegularFile(child)) {
          files.add(StoryFile.of(child, name));
        }
      } catch (IOException e) {
        skip(child, Diagnostic.unreadable(name, e).message());
      }
    }
  }

  /** A link must not carry a file from elsewhere into the jar. */
  private boolean follows(Path link, Path folder) throws IOException {
    Path target = link.toRealPath();
    Path realFolder = folder.toRealPath();
    return target.startsWith(realRoot)
        && !realFolder.startsWith(target)
        && (!Files.isDirectory(target)
            || followedLinks.add(realFolder.resolve(link.getFileName())));
  }

  private void skip(Path file, String message) {
    diagnostics.warning(Span.ofFile(file.normalize().toString()), message);
  }
}
