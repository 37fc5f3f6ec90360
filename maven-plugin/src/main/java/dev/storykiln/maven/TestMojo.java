package dev.storykiln.maven;

import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import dev.storykiln.tools.plugin.TestGoal;
import java.io.IOException;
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
  void run(StoryFolder folder) throws IOException, GoalException {
    if (skipTests || skipBuildingTests) {
      getLog().info("Skipping the walkthroughs");
      return;
    }
    new TestGoal(testFailureIgnore).run(folder);
  }
}
