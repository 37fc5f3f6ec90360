package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.front.Companions;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds each walkthrough's story, and keeps the score. */
final class Runner {
  final Diagnostics diagnostics = new Diagnostics();

  private final List<StoryIr> stories;
  private final Engine engine;
  private final Map<String, Story> loaded = new HashMap<>();
  private final Set<Path> seen = new HashSet<>();
  private int passed;
  private int failed;

  Runner(List<StoryIr> stories, Engine engine) {
    this.stories = stories;
    this.engine = engine;
  }

  Walkthroughs outcome() {
    return new Walkthroughs(passed, failed, diagnostics.sorted());
  }

  /** A file that merely stands near the sources may belong to a story that is not among them. */
  void runIfClaimed(Path file) {
    if (!seen.contains(Companions.identity(file))
        && read(file, new Diagnostics()).flatMap(each -> named(each, file)).isPresent()) {
      run(file);
    }
  }

  void run(Path file) {
    if (!seen.add(Companions.identity(file))) {
      return;
    }
    int errors = diagnostics.errorCount();
    Optional<Walkthrough> walkthrough = read(file, diagnostics);
    if (diagnostics.errorCount() == errors) {
      play(walkthrough.orElseThrow(), file);
    }
    if (diagnostics.errorCount() == errors) {
      passed++;
    } else {
      failed++;
    }
  }

  private static Optional<Walkthrough> read(Path file, Diagnostics faults) {
    return SourceFile.read(file, faults).map(text -> Walkthrough.parse(text, faults));
  }

  private void play(Walkthrough walkthrough, Path file) {
    Instruction setting = walkthrough.settings().get(Instruction.Kind.STORY);
    Optional<StoryIr> named = named(walkthrough, file);
    if (named.isPresent()) {
      StoryIr story = named.get();
      Replay.run(
          walkthrough,
          story,
          loaded.computeIfAbsent(story.id(), id -> engine.load(story)),
          diagnostics);
    } else if (setting != null) {
      diagnostics.unknown(
          setting.span(), "story", setting.value(), stories.stream().map(StoryIr::id).toList());
    } else {
      diagnostics.add(
          Diagnostic.error(Span.ofFile(file.toString()), "this walkthrough names no story")
              .withHelp("call it ID.NAME.walk, or start it with the line: story ID"));
    }
  }

  /** By its {@code story} line, or else by the longest id that its name starts with. */
  private Optional<StoryIr> named(Walkthrough walkthrough, Path file) {
    Instruction setting = walkthrough.settings().get(Instruction.Kind.STORY);
    String name = Reading.fileName(file);
    return stories.stream()
        .filter(
            story ->
                setting == null
                    ? name.startsWith(Companions.stem(story.id()) + ".")
                    : setting.value().equals(Instruction.plain(story.id())))
        .max(Comparator.comparingInt(story -> story.id().length()));
  }
}
