package dev.storykiln.gradle;

import dev.storykiln.tools.files.AtomicFile;
import dev.storykiln.tools.plugin.BuildLog;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.OutsideFiles;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.logging.Logger;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/**
 * What every task shares: where the stories are, when they have changed, and how faults are told.
 */
@DisableCachingByDefault(because = "A story may include files that only reading it finds")
public abstract class StoryTask extends DefaultTask {
  /** The folder that holds the stories and their pictures. A story may be named after it. */
  @InputFiles
  @PathSensitive(PathSensitivity.ABSOLUTE)
  public abstract DirectoryProperty getSourceDirectory();

  /** Lists the files outside that folder on which the last run depended. */
  @OutputFile
  protected abstract RegularFileProperty getOutsideList();

  abstract void run(StoryFolder folder) throws IOException, GoalException;

  @TaskAction
  public void runGoal() {
    Logger log = getLogger();
    try {
      StoryFolder folder =
          new StoryFolder(folder(), new BuildLog(log::lifecycle, log::warn, log::error));
      run(folder);
      Properties saved = new Properties();
      folder.outside().addTo(saved);
      AtomicFile.write(outsideList(), out -> saved.store(out, null));
    } catch (GoalException e) {
      throw new GradleException(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new GradleException("Cannot read or write a file: " + e.getMessage(), e);
    }
  }

  private Path folder() {
    return getSourceDirectory().get().getAsFile().toPath();
  }

  private Path outsideList() {
    return getOutsideList().get().getAsFile().toPath();
  }

  /** An up-to-date check for the inputs that cannot be declared beforehand. */
  static final class OutsideUnchanged implements Spec<Task> {
    @Override
    public boolean isSatisfiedBy(Task task) {
      try (InputStream content = Files.newInputStream(((StoryTask) task).outsideList())) {
        Properties saved = new Properties();
        saved.load(content);
        return OutsideFiles.from(saved).unchanged(((StoryTask) task).folder());
      } catch (IOException notRunYet) {
        return false;
      }
    }
  }
}
