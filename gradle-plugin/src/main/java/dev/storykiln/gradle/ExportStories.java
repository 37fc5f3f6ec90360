package dev.storykiln.gradle;

import dev.storykiln.tools.export.TeaVm;
import dev.storykiln.tools.plugin.ExportGoal;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.File;
import java.io.IOException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.options.Option;

/** Makes a static site of each story. Only this task fetches TeaVM. */
public abstract class ExportStories extends StoryTask {
  @Input
  @Option(option = "story", description = "The id of the one story to export.")
  public abstract Property<String> getStory();

  /** Each site is written here, in a folder named after its story. */
  @OutputDirectory
  public abstract DirectoryProperty getExportDirectory();

  /** The tools and TeaVM. The plugin's own jars will not do, since Gradle rewrites them. */
  @Classpath
  protected abstract ConfigurableFileCollection getToolPath();

  @Override
  void run(StoryFolder folder) throws IOException, GoalException {
    TeaVm teaVm = new TeaVm(getToolPath().getFiles().stream().map(File::toPath).toList());
    new ExportGoal(getStory().get(), getExportDirectory().get().getAsFile().toPath(), teaVm)
        .run(folder);
  }
}
