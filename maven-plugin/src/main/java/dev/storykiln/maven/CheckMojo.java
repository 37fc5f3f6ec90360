package dev.storykiln.maven;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Proves that the stories can always be finished, or fails the build and shows how they break. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends StoryMojo {
  /** The id of the one story to check. By default, all are checked. */
  @Parameter(property = "storykiln.story")
  private String story = "";

  /** A condition that counts as winning, in place of each story's own goal. */
  @Parameter(property = "storykiln.goal")
  private String goal = "";

  /** How many seconds the check of one story may take. */
  @Parameter(property = "storykiln.timeLimit", defaultValue = "" + Checker.DEFAULT_SECONDS)
  private int timeLimit;

  /** Whether a check that cannot finish fails the build, rather than warning. */
  @Parameter(property = "storykiln.failIfNotProved", defaultValue = "false")
  private boolean failIfNotProved;

  /** Whether findings that only warn, such as an unreachable location, fail the build. */
  @Parameter(property = "storykiln.failOnWarning", defaultValue = "false")
  private boolean failOnWarning;

  /** Whether to leave out this goal alone. */
  @Parameter(property = "storykiln.skipCheck", defaultValue = "false")
  private boolean skipCheck;

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    if (skipCheck) {
      getLog().info("Skipping the check");
      return;
    }
    if (timeLimit < 1) {
      throw new MojoFailureException("timeLimit must be at least 1 second");
    }
    List<String> failures = new ArrayList<>();
    for (StoryIr each : stories()) {
      Report report = check(each);
      List<Diagnostic> findings = report.diagnostics();
      findings.forEach(this::log);
      if (report.failed() || (failOnWarning && !findings.isEmpty())) {
        getLog().error(report.summary());
        failures.add(Messages.of(findings.get(0)));
      } else if (report.complete()) {
        getLog().info(report.summary());
      } else if (failIfNotProved) {
        failures.add(report.summary());
      } else {
        getLog().warn(report.summary());
      }
    }
    if (!failures.isEmpty()) {
      throw new MojoFailureException(
          (Messages.count(failures.size(), "story fails", "stories fail") + " the check:\n")
              + String.join("\n", failures));
    }
  }

  private List<StoryIr> stories() throws MojoFailureException {
    Compilation compilation = read(goal);
    // The compile goal shows the other warnings, but does not read this condition.
    compilation.diagnostics().stream()
        .filter(warning -> warning.span().file().path().equals("--goal"))
        .forEach(this::log);
    List<StoryIr> chosen =
        compilation.stories().stream()
            .filter(each -> story.isEmpty() || each.id().equals(story))
            .toList();
    if (chosen.isEmpty() && !story.isEmpty()) {
      throw new MojoFailureException("There is no story called " + story + " in " + sources());
    } else if (chosen.isEmpty()) {
      getLog().warn("There is no story in " + sources());
    }
    return chosen;
  }

  private Report check(StoryIr ir) throws MojoExecutionException {
    try {
      return Checker.check(ir, Engine.COMPILED.load(ir), Duration.ofSeconds(timeLimit), step -> {});
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MojoExecutionException("The check was interrupted", e);
    }
  }
}
