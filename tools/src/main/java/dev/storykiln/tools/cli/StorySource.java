package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Stories;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.StoryJar;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The SOURCE and {@code --story} of a command, as a mixin. No list that it gives is empty. */
final class StorySource {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "SOURCE",
      description = "A story file, folder or zip, or a compiled jar where that is enough.")
  private @Nullable Path source;

  @Option(names = "--story", paramLabel = "ID", description = "The story, if there are several.")
  private @Nullable String id;

  private final Terminal terminal;

  StorySource(Terminal terminal) {
    this.terminal = terminal;
  }

  /** The stories as written, for commands that need more than to play them. */
  List<StoryIr> read(String goal) {
    if (source == null) {
      throw CommandException.call("this needs a SOURCE: a story's file, folder or zip");
    }
    return selected(SourceLoader.read(List.of(source), goal, terminal), id, StoryIr::id);
  }

  /** The stories ready to play; without a SOURCE, the bundled ones. */
  List<Story> load(Engine engine) {
    if (engine == Engine.COMPILED && (source == null || StoryJar.isJar(source))) {
      return selected(source == null ? bundled() : SourceLoader.open(source), id, Story::id);
    }
    return read("").stream().map(engine::load).toList();
  }

  @Nullable Path path() {
    return source;
  }

  @Nullable String storyId() {
    return id;
  }

  /** Whether {@code --story} has picked one. */
  boolean selects() {
    return id != null;
  }

  /** The story, for a command that can take only one. */
  static <T> T only(List<T> stories, Function<T, String> idOf) {
    if (stories.size() > 1) {
      throw CommandException.call("pick a story with --story: " + ids(stories, idOf));
    }
    return stories.get(0);
  }

  private static List<Story> bundled() {
    List<Story> stories = Stories.all();
    if (stories.isEmpty()) {
      throw CommandException.call("name a SOURCE, since there is no story on the class path");
    }
    return stories;
  }

  /** The story with an id, which must be among them; with no id, all of them. */
  static <T> List<T> selected(List<T> stories, @Nullable String id, Function<T, String> idOf) {
    if (id == null) {
      return stories;
    }
    for (T story : stories) {
      if (idOf.apply(story).equals(id)) {
        return List.of(story);
      }
    }
    throw CommandException.call(
        "there is no story called " + Diagnostic.quote(id) + ", only " + ids(stories, idOf));
  }

  static <T> String ids(List<T> stories, Function<T, String> idOf) {
    return String.join(", ", stories.stream().map(idOf).toList());
  }
}
