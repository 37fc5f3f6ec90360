package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;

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
    Diagnostics ignored = new Diagnostics();
    if (!seen.contains(Companions.identity(file))
        && SourceFile.read(file, ignored)
            .flatMap(text -> named(Walkthrough.parse(text, ignored), FileNames.of(file), stories))
            .isPresent()) {
      run(file);
    }
  }

  void run(Path file) {
    if (seen.add(Companions.identity(file))) {
      score(
          () -> SourceFile.read(file, diagnostics),
          walkthrough -> named(walkthrough, FileNames.of(file), stories));
    }
  }

  /**
   * Runs those in a zip. All are for its story if it has but one, whose id changes with the zip's
   * name.
   */
  void runPacked(Path zip, List<StoryIr> own) {
    try (Archive archive = new Archive(zip)) {
      for (Map.Entry<String, ZipEntry> entry : archive.entries().entrySet()) {
        String name = entry.getKey().substring(entry.getKey().lastIndexOf('/') + 1);
        if (FileNames.extension(name).equals(Walkthroughs.EXTENSION)) {
          score(
              () -> archive.text(entry.getValue(), zip + "/" + entry.getKey(), name, diagnostics),
              walkthrough ->
                  own.size() == 1 ? Optional.of(own.get(0)) : named(walkthrough, name, own));
        }
      }
    } catch (IOException e) {
      diagnostics.add(Diagnostic.unreadable(zip.toString(), e));
      failed++;
    }
  }

  private void score(
      Supplier<Optional<SourceFile>> reader, Function<Walkthrough, Optional<StoryIr>> finder) {
    int errors = diagnostics.errorCount();
    Optional<SourceFile> file = reader.get();
    Optional<Walkthrough> walkthrough = file.map(text -> Walkthrough.parse(text, diagnostics));
    if (diagnostics.errorCount() == errors) {
      play(walkthrough.orElseThrow(), finder.apply(walkthrough.orElseThrow()), file.orElseThrow());
    }
    if (diagnostics.errorCount() == errors) {
      passed++;
    } else {
      failed++;
    }
  }

  private void play(Walkthrough walkthrough, Optional<StoryIr> named, SourceFile file) {
    Instruction setting = walkthrough.settings().get(Instruction.Kind.STORY);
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
          Diagnostic.error(Span.ofFile(file.path()), "this walkthrough names no story")
              .withHelp("call it ID.NAME.walk, or start it with the line: story ID"));
    }
  }

  /** By its {@code story} line, or else by the longest id that its name starts with. */
  private static Optional<StoryIr> named(
      Walkthrough walkthrough, String name, List<StoryIr> stories) {
    Instruction setting = walkthrough.settings().get(Instruction.Kind.STORY);
    return stories.stream()
        .filter(
            story ->
                setting == null
                    ? name.startsWith(Companions.stem(story.id()) + ".")
                    : setting.value().equals(Instruction.plain(story.id())))
        .max(Comparator.comparingInt(story -> story.id().length()));
  }
}
