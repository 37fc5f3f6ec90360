package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The outcome of running walkthroughs.
 *
 * @param diagnostics each failed one's faulty lines, or else its first difference
 */
public record Walkthroughs(int passed, int failed, List<Diagnostic> diagnostics) {
  public static final String EXTENSION = "walk";

  /** Runs all in the sources that are folders or zips, and those beside a story that name it. */
  public static Walkthroughs runAll(List<Path> sources, List<StoryIr> stories, Engine engine) {
    Runner runner = new Runner(stories, engine);
    Companions companions = new Companions(List.of(EXTENSION), runner.diagnostics);
    companions.under(sources).forEach(runner::run);
    for (StoryIr story : stories) {
      companions.near(story).forEach(runner::runIfClaimed);
    }
    stories.stream()
        .filter(story -> Archive.isZip(story.about().origin()))
        .collect(
            Collectors.groupingBy(
                story -> story.about().origin(), TreeMap::new, Collectors.toList()))
        .forEach(runner::runPacked);
    return runner.outcome();
  }

  /** Runs these files, wherever they are. */
  public static Walkthroughs run(List<Path> files, List<StoryIr> stories, Engine engine) {
    Runner runner = new Runner(stories, engine);
    files.forEach(runner::run);
    return runner.outcome();
  }

  public String summary() {
    return "Walkthroughs: " + passed + " passed, " + failed + " failed";
  }
}
