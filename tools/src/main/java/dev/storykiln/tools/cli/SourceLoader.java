package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.StoryJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads what a command's SOURCE names. It gives at least one story, or ends the command. */
final class SourceLoader {
  private SourceLoader() {}

  /** Reads story files and prints their diagnostics. A goal that is not empty replaces theirs. */
  static List<StoryIr> read(List<Path> sources, String goal, Terminal terminal) {
    for (Path source : sources) {
      requireExists(source);
      if (StoryJar.isJar(source)) {
        throw CommandException.call(
            source + " is compiled already; name the story's own file or folder");
      }
    }
    Compilation compilation = Compilation.of(sources, goal);
    long errors = compilation.diagnostics().stream().filter(Diagnostic::isError).count();
    terminal.report(compilation.diagnostics());
    if (errors > 0) {
      throw CommandException.story("stopped by " + (errors == 1 ? "1 error" : errors + " errors"));
    }
    if (compilation.stories().isEmpty()) {
      List<String> names = sources.stream().map(Path::toString).toList();
      throw CommandException.story("there is no story in " + String.join(", ", names));
    }
    return compilation.stories();
  }

  static List<Story> open(Path jar) {
    requireExists(jar);
    try {
      List<Story> stories = StoryJar.open(jar);
      if (stories.isEmpty()) {
        throw CommandException.story("there is no story in " + jar);
      }
      return stories;
    } catch (IOException e) {
      throw CommandException.story(Diagnostic.unreadable(jar.toString(), e).message());
    }
  }

  private static void requireExists(Path source) {
    if (Files.notExists(source)) {
      throw CommandException.call("there is no file or folder called " + source);
    }
  }
}
