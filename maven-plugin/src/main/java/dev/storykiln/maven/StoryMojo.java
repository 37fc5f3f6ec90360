package dev.storykiln.maven;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.source.Diagnostic;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** What every goal shares: where the stories are, how they are read, and how to skip. */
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
    if (sourceDirectory.isFile()) {
      throw new MojoFailureException("sourceDirectory must be a folder, not " + sourceDirectory);
    }
    try {
      run();
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot read or write a file: " + e, e);
    }
  }

  abstract void run() throws IOException, MojoExecutionException, MojoFailureException;

  final Path sources() {
    return sourceDirectory.toPath();
  }

  /** Reads the stories, of which a missing folder has none. Only a failure logs anything. */
  final Compilation read(String goal) throws MojoFailureException {
    Compilation compilation =
        Compilation.of(sourceDirectory.exists() ? List.of(sources()) : List.of(), goal);
    if (compilation.failed()) {
      compilation.diagnostics().forEach(this::log);
      List<Diagnostic> errors =
          compilation.diagnostics().stream().filter(Diagnostic::isError).toList();
      throw new MojoFailureException(
          ("The stories have " + Messages.count(errors.size(), "error", "errors"))
              + (errors.size() == 1 ? ":\n" : ". The first:\n")
              + Messages.headline(errors.get(0)));
    }
    return compilation;
  }

  final void log(Diagnostic diagnostic) {
    if (diagnostic.isError()) {
      getLog().error(Messages.of(diagnostic));
    } else {
      getLog().warn(Messages.of(diagnostic));
    }
  }
}
