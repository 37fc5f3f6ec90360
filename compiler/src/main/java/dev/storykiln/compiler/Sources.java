package dev.storykiln.compiler;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.StrayFiles;
import dev.storykiln.compiler.front.happening.FaultCodes;
import dev.storykiln.compiler.front.happening.Happening;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the stories in the files and folders that a user names. */
final class Sources {
  private final Reading reading;

  /** Real paths, so that neither a repeated argument nor a loop of links reads anything twice. */
  private final Set<Path> seen = new HashSet<>();

  Sources(Reading reading) {
    this.reading = reading;
  }

  void read(Path source) {
    boolean standsForFolder = Happening.isMainScript(source) && Files.isRegularFile(source);
    Path path =
        standsForFolder ? Objects.requireNonNullElse(source.getParent(), Path.of(".")) : source;
    if (Files.isRegularFile(path) && !isStoryFile(path)) {
      reading
          .diagnostics()
          .add(
              Diagnostic.error(Span.ofFile(source.toString()), "this is not a story file")
                  .withHelp("stories end in .json, .js, .ts, .ha or .zip")
                  .withCode(FaultCodes.NOT_A_ZIP));
    } else {
      visit(path);
    }
  }

  private void visit(Path path) {
    try {
      if (!seen.add(path.toRealPath())) {
        return;
      }
      if (Files.isDirectory(path)) {
        search(path);
      } else if (DataFiles.accepts(path)) {
        DataFiles.read(path, reading);
      } else {
        Happening.readFile(path, reading);
      }
    } catch (IOException e) {
      reading.diagnostics().add(Diagnostic.unreadable(path.toString(), e));
    }
  }

  private void search(Path folder) throws IOException {
    List<Path> children = StrayFiles.listOthers(folder);
    if (isHappeningStory(children)) {
      Happening.readFolder(folder, reading);
      return;
    }
    for (Path child : children) {
      if (isStoryFile(child) || Files.isDirectory(child)) {
        visit(child);
      }
    }
  }

  /** A story that lacks its main script is still known by its other files, and told so. */
  private static boolean isHappeningStory(List<Path> files) {
    boolean hasOwnData = false;
    boolean hasOtherData = false;
    for (Path file : files) {
      if (Happening.isMainScript(file)) {
        return true;
      }
      hasOwnData |= Happening.isOwnData(file);
      hasOtherData |= DataFiles.accepts(file) && !Happening.isOwnData(file);
    }
    return hasOwnData && !hasOtherData;
  }

  private static boolean isStoryFile(Path file) {
    return DataFiles.accepts(file) || Happening.accepts(file);
  }
}
