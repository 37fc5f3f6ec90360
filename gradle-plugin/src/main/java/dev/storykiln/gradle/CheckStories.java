package dev.storykiln.gradle;

import dev.storykiln.tools.plugin.CheckGoal;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.IOException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.options.Option;

/** Proves that the stories can always be finished, or fails the build and shows how they break. */
public abstract class CheckStories extends StoryTask {
  @Input
  @Option(option = "story", description = "The id of the one story to check.")
  public abstract Property<String> getStory();

  @Input
  @Option(option = "goal", description = "A condition that counts as winning.")
  public abstract Property<String> getGoal();

  /** How many seconds the check of one story may take. */
  @Input
  public abstract Property<Integer> getTimeLimit();

  /** Whether a check that cannot finish fails the build, rather than warning. */
  @Input
  public abstract Property<Boolean> getFailIfNotProved();

  /** Whether findings that only warn, such as an unreachable location, fail the build. */
  @Input
  public abstract Property<Boolean> getFailOnWarning();

  /** The jar or source of an earlier release, whose saves must still open and be finished. */
  @InputFiles
  @PathSensitive(PathSensitivity.RELATIVE)
  public abstract ConfigurableFileCollection getSince();

  @Override
  void run(StoryFolder folder) throws IOException, GoalException {
    new CheckGoal(
            getStory().get(),
            getGoal().get(),
            getTimeLimit().get(),
            getFailIfNotProved().get(),
            getFailOnWarning().get(),
            getSince().isEmpty() ? null : getSince().getSingleFile().toPath())
        .run(folder);
  }
}
