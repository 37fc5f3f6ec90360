package dev.storykiln.tools.serve;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.interpreter.HiddenChoices;
import dev.storykiln.compiler.interpreter.InspectableFlags;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.web.Labels;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One version of one story. What is made from its source is made on first use, so that a reload
 * pays only for the story being played.
 */
final class StoryVersion {
  private record Source(StoryIr ir, Analysis analysis) {}

  final long revision;

  private final @Nullable Source source;
  private @Nullable Layout layout;
  private @Nullable Story story;
  private @Nullable HiddenChoices hidden;
  private @Nullable InspectableFlags inspectableFlags;

  StoryVersion(long revision, Story compiled) {
    this.revision = revision;
    this.source = null;
    this.story = compiled;
  }

  StoryVersion(long revision, StoryIr ir, Analysis.Workers workers) {
    this.revision = revision;
    this.source = new Source(ir, new Analysis(ir, workers));
  }

  synchronized Story story() {
    if (story == null) {
      story = Engine.compile(layout());
    }
    return story;
  }

  synchronized List<HiddenChoices.Hidden> hiddenChoices(Playthrough play) {
    if (hidden == null) {
      hidden = new HiddenChoices(layout());
    }
    return hidden.of(play);
  }

  synchronized InspectableFlags inspectableFlags() {
    if (inspectableFlags == null) {
      inspectableFlags = new InspectableFlags(layout());
    }
    return inspectableFlags;
  }

  Map<String, Map<String, String>> labels() throws IOException {
    return source == null ? Labels.builtIn() : Labels.of(source.ir());
  }

  boolean hasSource() {
    return source != null;
  }

  /** The analysis, which starts now unless it has already. */
  Analysis analysis() {
    Analysis analysis = source().analysis();
    analysis.start(story());
    return analysis;
  }

  boolean holds(Span place) {
    return source().ir().files().stream().anyMatch(file -> file.path().equals(place.file().path()));
  }

  /** Stops the work on a version that another has replaced. */
  void retire() {
    source().analysis().cancel();
  }

  private synchronized Layout layout() {
    if (layout == null) {
      layout = new Layout(source().ir());
    }
    return layout;
  }

  private Source source() {
    if (source == null) {
      throw new HttpException(HttpException.NOT_FOUND, "this needs the story's source");
    }
    return source;
  }
}
