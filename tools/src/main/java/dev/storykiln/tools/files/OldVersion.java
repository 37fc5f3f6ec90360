package dev.storykiln.tools.files;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The stories of an earlier release, which a check compares the present ones with. */
public final class OldVersion {
  private OldVersion() {}

  /**
   * Takes a jar or a source. Its warnings are of no use any more, and are not shown.
   *
   * @throws IOException with a message for the user, unless it holds a story that can be played
   */
  public static List<Story> open(Path old) throws IOException {
    if (Files.notExists(old)) {
      throw new IOException("there is no file or folder called " + old);
    }
    List<Story> stories = StoryJar.isJar(old) ? jar(old) : source(old);
    if (stories.isEmpty()) {
      throw new IOException("there is no story in " + old);
    }
    return stories;
  }

  private static List<Story> jar(Path old) throws IOException {
    try {
      return StoryJar.open(old);
    } catch (StoryException e) {
      throw new IOException(old + " cannot be played, so name its source: " + e.getMessage(), e);
    } catch (IOException e) {
      throw new IOException(Diagnostic.unreadable(old.toString(), e).message(), e);
    }
  }

  private static List<Story> source(Path old) throws IOException {
    Compilation compilation = Compilation.of(List.of(old));
    for (Diagnostic diagnostic : compilation.diagnostics()) {
      if (diagnostic.isError()) {
        throw new IOException(
            "the old version has an error: " + diagnostic.span() + ": " + diagnostic.message());
      }
    }
    return compilation.stories().stream().map(Engine.INTERPRETED::load).toList();
  }
}
