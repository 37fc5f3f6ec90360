package dev.storykiln.gradle;

import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import dev.storykiln.tools.plugin.TestGoal;
import java.io.IOException;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;

/** Runs the stories' walkthroughs, and shows the first difference in each. */
public abstract class TestStories extends StoryTask {
  /** Whether the build goes on after a walkthrough fails. */
  @Input
  public abstract Property<Boolean> getIgnoreFailures();

  @Override
  void run(StoryFolder folder) throws IOException, GoalException {
    new TestGoal(getIgnoreFailures().get()).run(folder);
  }
}
