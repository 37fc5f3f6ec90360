package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A project's folder of stories, for one run of a goal. */
public final class StoryFolder {
  private final Path path;
  private final BuildLog log;
  private OutsideFiles outside = new OutsideFiles(Map.of());

  public StoryFolder(Path path, BuildLog log) throws GoalException {
    if (Files.isRegularFile(path)) {
      throw new GoalException("sourceDirectory must be a folder, not " + path);
    }
    this.path = path;
    this.log = log;
  }

  public Path path() {
    return path;
  }

  BuildLog log() {
    return log;
  }

  /**
   * Reads the stories, of which a missing folder has none. Only a failure logs anything.
   *
   * @param goal replaces each story's own, unless it is empty
   */
  public Compilation read(String goal) throws IOException, GoalException {
    Instant start = Instant.now();
    Compilation compilation = Compilation.of(Files.exists(path) ? List.of(path) : List.of(), goal);
    if (compilation.failed()) {
      compilation.diagnostics().forEach(log::report);
      List<Diagnostic> errors =
          compilation.diagnostics().stream().filter(Diagnostic::isError).toList();
      throw new GoalException(
          ("The stories have " + Messages.count(errors.size(), "error", "errors"))
              + (errors.size() == 1 ? ":\n" : ". The first:\n")
              + Messages.headline(errors.get(0)));
    }
    List<String> read =
        compilation.stories().stream()
            .flatMap(story -> story.files().stream())
            .map(SourceFile::path)
            .toList();
    outside = OutsideFiles.of(path, read, start);
    return compilation;
  }

  /** The story with an id, or all for an empty one. */
  List<StoryIr> choose(Compilation compilation, String id) throws GoalException {
    List<StoryIr> chosen =
        compilation.stories().stream()
            .filter(each -> id.isEmpty() || each.id().equals(id))
            .toList();
    if (chosen.isEmpty() && !id.isEmpty()) {
      throw new GoalException("There is no story called " + id + " in " + path);
    } else if (chosen.isEmpty()) {
      log.warn(noStory());
    }
    return chosen;
  }

  /** What the last {@link #read} took from outside the folder. */
  public OutsideFiles outside() {
    return outside;
  }

  String noStory() {
    return "There is no story in " + path;
  }
}
