package dev.storykiln.maven;

import dev.storykiln.tools.plugin.CheckGoal;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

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
  @Parameter(property = "storykiln.timeLimit", defaultValue = "" + CheckGoal.DEFAULT_SECONDS)
  private int timeLimit;

  /** Whether a check that cannot finish fails the build, rather than warning. */
  @Parameter(property = "storykiln.failIfNotProved", defaultValue = "false")
  private boolean failIfNotProved;

  /** Whether findings that only warn, such as an unreachable location, fail the build. */
  @Parameter(property = "storykiln.failOnWarning", defaultValue = "false")
  private boolean failOnWarning;

  /** The jar or source of an earlier release, whose saves must still open and be finished. */
  @Parameter(property = "storykiln.since")
  private @Nullable File since;

  /** Whether to leave out this goal alone. */
  @Parameter(property = "storykiln.skipCheck", defaultValue = "false")
  private boolean skipCheck;

  @Override
  void run(StoryFolder folder) throws IOException, GoalException {
    if (skipCheck) {
      getLog().info("Skipping the check");
      return;
    }
    new CheckGoal(
            story,
            goal,
            timeLimit,
            failIfNotProved,
            failOnWarning,
            since == null ? null : since.toPath())
        .run(folder);
  }
}
