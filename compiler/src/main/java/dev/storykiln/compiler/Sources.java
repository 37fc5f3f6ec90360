package dev.storykiln.compiler;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the stories in the files and folders that a user names. */
final class Sources {
  private final Reading reading;

  /** Real paths, so that neither a repeated argument nor a loop of links reads anything twice. */
  private final Set<Path> seen = new HashSet<>();

  Sources(Reading reading) {
    this.reading = reading;
  }

  void read(Path source) {
    try {
      if (!visit(source)) {
        reading
            .diagnostics()
            .add(
                Diagnostic.error(Span.ofFile(source.toString()), "this is not a story file")
                    .withHelp("stories end in .json, .js, .ts, .ha or .zip"));
      }
    } catch (IOException e) {
      reading.diagnostics().add(Diagnostic.unreadable(source.toString(), e));
    }
  }

  private boolean visit(Path path) throws IOException {
    if (!seen.add(path.toRealPath())) {
      return true;
    }
    if (Files.isDirectory(path)) {
      for (Path child : children(path)) {
        visit(child);
      }
    } else if (DataFiles.accepts(path)) {
      DataFiles.read(path, reading);
    } else {
      return false;
    }
    return true;
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.filter(child -> !isStray(child)).sorted().toList();
    }
  }

  private static boolean isStray(Path path) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return name.startsWith(".") || name.equals("__macosx") || name.endsWith(".schema.json");
  }
}
