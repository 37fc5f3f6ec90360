package dev.storykiln.compiler;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.translation.Translations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What some sources hold. Reading them never throws for what is, or is not, in a file.
 *
 * @param stories in order of id; empty if there is any error
 * @param diagnostics in order of file and place
 */
public record Compilation(List<StoryIr> stories, List<Diagnostic> diagnostics) {
  /** Reads story files, zips, and folders of them, with the translations beside them. */
  public static Compilation of(List<Path> sources) {
    return of(sources, "");
  }

  /** Reads them with a goal that replaces each story's own, unless it is empty. */
  public static Compilation of(List<Path> sources, String goal) {
    Diagnostics diagnostics = new Diagnostics();
    Reading reading = new Reading(diagnostics, goal, new ArrayList<>());
    Sources.read(sources, reading);
    Map<String, StoryIr> byId = new TreeMap<>();
    for (StoryIr story : reading.stories()) {
      StoryIr first = byId.putIfAbsent(story.id(), story);
      if (first != null) {
        diagnostics.add(
            Diagnostic.duplicate(
                "story id", story.id(), story.about().span(), first.about().span()));
      }
    }
    List<StoryIr> stories = List.copyOf(byId.values());
    if (diagnostics.errorCount() == 0) {
      stories = Translations.attach(stories, sources, diagnostics);
    }
    return new Compilation(
        diagnostics.errorCount() > 0 ? List.of() : stories, diagnostics.sorted());
  }

  public boolean failed() {
    return stories.isEmpty() && diagnostics.stream().anyMatch(Diagnostic::isError);
  }
}
