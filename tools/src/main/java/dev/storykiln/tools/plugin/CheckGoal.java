package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.patch.PatchCheck;
import dev.storykiln.compiler.patch.PatchReport;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.OldVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the stories can always be finished, or shows how they break.
 *
 * @param story the id of the one story to check; empty for all
 * @param goal a condition that counts as winning; empty for each story's own
 * @param timeLimit in seconds, for each story
 * @param since the jar or source of an earlier release, whose saves must go on; or null
 */
public record CheckGoal(
    String story,
    String goal,
    int timeLimit,
    boolean failIfNotProved,
    boolean failOnWarning,
    @Nullable Path since) {
  public static final int DEFAULT_SECONDS = Checker.DEFAULT_SECONDS;

  public void run(StoryFolder folder) throws IOException, GoalException {
    if (timeLimit < 1) {
      throw new GoalException("timeLimit must be at least 1 second");
    }
    BuildLog log = folder.log();
    Map<String, String> failures = new LinkedHashMap<>();
    List<StoryIr> stories = stories(folder);
    for (StoryIr each : stories) {
      Report report = check(each);
      List<Diagnostic> findings = report.diagnostics();
      findings.forEach(log::report);
      if (report.failed() || (failOnWarning && !findings.isEmpty())) {
        log.error(report.summary());
        failures.put(each.id(), Messages.of(findings.get(0)));
      } else if (report.complete()) {
        log.info(report.summary());
      } else if (failIfNotProved) {
        failures.put(each.id(), report.summary());
      } else {
        log.warn(report.summary());
      }
      report.details().forEach(detail -> log.info("  " + detail));
    }
    if (since != null) {
      checkSaves(since, stories, log, failures);
    }
    if (!failures.isEmpty()) {
      throw new GoalException(
          (Messages.count(failures.size(), "story fails", "stories fail") + " the check:\n")
              + String.join("\n", failures.values()));
    }
  }

  /** Adds to the failures, which are by story id. */
  private void checkSaves(
      Path old, List<StoryIr> stories, BuildLog log, Map<String, String> failures)
      throws GoalException {
    List<Story> released;
    try {
      released = OldVersion.open(old);
    } catch (IOException e) {
      throw new GoalException("since: " + e.getMessage());
    }
    for (Story before : released) {
      StoryIr now =
          stories.stream().filter(each -> each.id().equals(before.id())).findFirst().orElse(null);
      if (now == null) {
        if (story.isEmpty()) {
          failures.put(before.id(), PatchCheck.orphaned(before));
        }
        continue;
      }
      PatchReport patch = PatchCheck.check(before, now, Duration.ofSeconds(timeLimit));
      patch.diagnostics().forEach(log::report);
      if (patch.failed() || (failOnWarning && !patch.diagnostics().isEmpty())) {
        log.error(patch.summary());
        failures.merge(
            now.id(),
            Messages.of(patch.diagnostics().get(0)),
            (first, next) -> first + "\n" + next);
      } else {
        log.info(patch.summary());
      }
    }
  }

  private List<StoryIr> stories(StoryFolder folder) throws IOException, GoalException {
    Compilation compilation = folder.read(goal);
    // The compile goal shows the other warnings, but does not read this condition.
    compilation.diagnostics().stream()
        .filter(warning -> warning.span().file().path().equals("--goal"))
        .forEach(folder.log()::report);
    return folder.choose(compilation, story);
  }

  private Report check(StoryIr ir) throws GoalException {
    try {
      return Checker.check(ir, Engine.COMPILED.load(ir), Duration.ofSeconds(timeLimit), step -> {});
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new GoalException("The check was interrupted");
    }
  }
}
