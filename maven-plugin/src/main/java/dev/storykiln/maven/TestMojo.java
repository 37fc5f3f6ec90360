package dev.storykiln.maven;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Runs the stories' walkthroughs, and shows the first difference in each. */
@Mojo(name = "test", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
public final class TestMojo extends StoryMojo {
  /** Whether to skip the walkthroughs, along with the project's other tests. */
  @Parameter(property = "skipTests", defaultValue = "false")
  private boolean skipTests;

  @Parameter(defaultValue = "${maven.test.skip}", readonly = true)
  private boolean skipBuildingTests;

  /** Whether the build goes on after a walkthrough fails. */
  @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
  private boolean testFailureIgnore;

  @Override
  void run() throws MojoFailureException {
    if (skipTests || skipBuildingTests) {
      getLog().info("Skipping the walkthroughs");
      return;
    }
    Walkthroughs outcome =
        Walkthroughs.runAll(List.of(sources()), read("").stories(), Engine.COMPILED);
    outcome.diagnostics().forEach(this::log);
    if (outcome.failed() > 0 && !testFailureIgnore) {
      Diagnostic first =
          outcome.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
      throw new MojoFailureException(outcome.summary() + "\n" + Messages.headline(first));
    }
    getLog().info(outcome.summary());
  }
}
