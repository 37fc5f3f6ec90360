package dev.storykiln.tools.serve;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stories on offer: compiled ones, or the last good version of sources that may change. */
public final class Library implements AutoCloseable {
  /** The revision is a time, so that a page which outlives one server notices the next. */
  private record Revision(
      long revision, Map<String, StoryVersion> versions, List<Diagnostic> diagnostics) {}

  private final Analysis.Workers workers = new Analysis.Workers();

  private volatile Revision latest = new Revision(System.currentTimeMillis(), Map.of(), List.of());
  private volatile @Nullable Watcher watcher;

  private Library() {}

  public static Library of(List<Story> stories) {
    Library library = new Library();
    Map<String, StoryVersion> versions = new LinkedHashMap<>();
    stories.forEach(story -> versions.put(story.id(), new StoryVersion(library.revision(), story)));
    library.latest = new Revision(library.revision(), versions, List.of());
    return library;
  }

  /**
   * Reads a source now, and again whenever it changes.
   *
   * @param only the id of the one story to offer, or null for all
   * @param reloaded hears the diagnostics of each reading but the first
   */
  public static Library watching(
      Path source, @Nullable String only, Consumer<List<Diagnostic>> reloaded) {
    Library library = new Library();
    Watcher watcher = new Watcher(source);
    library.watcher = watcher;
    library.read(source, only);
    watcher.start(
        () -> {
          library.read(source, only);
          reloaded.accept(library.diagnostics());
        });
    return library;
  }

  synchronized void read(Path source, @Nullable String only) {
    long revision = Math.max(revision() + 1, System.currentTimeMillis());
    Compilation compilation = compile(source);
    Map<String, StoryVersion> versions = new LinkedHashMap<>();
    for (StoryIr story : compilation.stories()) {
      if (only == null || only.equals(story.id())) {
        versions.put(story.id(), new StoryVersion(revision, story, workers));
      }
    }
    Revision old = latest;
    if (!versions.isEmpty()) {
      latest = new Revision(revision, versions, compilation.diagnostics());
      old.versions().values().forEach(StoryVersion::retire);
    } else if (compilation.failed()) {
      latest = new Revision(revision, old.versions(), compilation.diagnostics());
    } else {
      latest = new Revision(revision, old.versions(), error(source, noStory(only)));
    }
  }

  /** Whatever one version does to the compiler, the next must still be read. */
  private static Compilation compile(Path source) {
    try {
      return Compilation.of(List.of(source));
    } catch (RuntimeException | OutOfMemoryError e) {
      return new Compilation(List.of(), error(source, "Storykiln could not read this: " + e));
    }
  }

  private static List<Diagnostic> error(Path source, String message) {
    return List.of(Diagnostic.error(Span.ofFile(source.toString()), message));
  }

  private static String noStory(@Nullable String id) {
    return "there is no story " + (id == null ? "here" : "called " + Diagnostic.quote(id));
  }

  /** The ids of the stories; none if the source has never been good. */
  public List<String> ids() {
    return List.copyOf(latest.versions().keySet());
  }

  /** What the latest reading found. */
  public List<Diagnostic> diagnostics() {
    return latest.diagnostics();
  }

  boolean isLive() {
    return watcher != null;
  }

  /** Grows with every reading, good or bad. */
  long revision() {
    return latest.revision();
  }

  Collection<StoryVersion> versions() {
    return latest.versions().values();
  }

  StoryVersion version(String id) {
    StoryVersion version = latest.versions().get(id);
    if (version == null) {
      throw new HttpException(HttpException.NOT_FOUND, noStory(id));
    }
    return version;
  }

  @Override
  public void close() {
    Watcher running = watcher;
    if (running != null) {
      running.stop();
    }
    workers.stop();
  }
}
