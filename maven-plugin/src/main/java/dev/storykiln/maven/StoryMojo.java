package dev.storykiln.maven;

import dev.storykiln.tools.plugin.BuildLog;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** What every goal shares: where the stories are, how faults are told, and how to skip. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class StoryMojo extends AbstractMojo {
  /** The folder that holds the stories and their pictures. */
  @Parameter(
      property = "storykiln.sourceDirectory",
      defaultValue = "${project.basedir}/src/main/stories")
  private File sourceDirectory;

  /** Whether to do nothing. */
  @Parameter(property = "storykiln.skip", defaultValue = "false")
  private boolean skip;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("Skipping the stories");
      return;
    }
    try {
      run(new StoryFolder(sourceDirectory.toPath(), log()));
    } catch (GoalException e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot read or write a file: " + e, e);
    }
  }

  abstract void run(StoryFolder folder) throws IOException, GoalException, MojoFailureException;

  final BuildLog log() {
    return new BuildLog(getLog()::info, getLog()::warn, getLog()::error);
  }
}
