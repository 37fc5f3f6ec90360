package dev.storykiln.maven;

import dev.storykiln.compiler.Output;
import dev.storykiln.tools.plugin.CompileGoal;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.Stamps;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;
import org.sonatype.plexus.build.incremental.BuildContext;

/** Compiles stories to classes, with a Java facade for each that the game's code calls. */
@Mojo(name = "compile", defaultPhase = LifecyclePhase.GENERATE_SOURCES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class CompileMojo extends StoryMojo {
  /** The Java package of the stories' classes. By default, GROUP.ARTIFACT.stories. */
  @Parameter(property = "storykiln.packageName")
  private @Nullable String packageName;

  /** Whether a warning about a story fails the build. */
  @Parameter(property = "storykiln.failOnWarning", defaultValue = "false")
  private boolean failOnWarning;

  /** The percentage of each story that must be translated, in every locale that any story has. */
  @Parameter(property = "storykiln.minimumCoverage", defaultValue = "0")
  private int minimumCoverage;

  /** Whether to add the generated translation en-XA, which shows text that escapes translation. */
  @Parameter(property = "storykiln.pseudoLocale", defaultValue = "false")
  private boolean pseudoLocale;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  private final BuildContext ide;

  @Inject
  public CompileMojo(BuildContext ide) {
    this.ide = ide;
  }

  @Override
  void run(StoryFolder folder) throws IOException, GoalException {
    CompileGoal goal = new CompileGoal(packageName(), failOnWarning, minimumCoverage, pseudoLocale);
    OutputFolders folders = folders();
    project.addCompileSourceRoot(folders.sources().toString());
    List<String> ownServices = takeOwnServices(folders.base());
    String inputs = inputs(folder.path(), folders, ownServices);
    BuildRecord last = folders.lastBuild();
    if (last.inputs().equals(inputs)
        && last.outside().unchanged(folder.path())
        && folders.holds(last)) {
      getLog().info("The stories are up to date");
      goal.warn(folder, last.warnings());
      return;
    }
    goal.run(
        folder,
        (output, warnings) -> {
          List<String> services = new ArrayList<>(ownServices);
          services.addAll(output.providers());
          folders.update(output, services, inputs, folder.outside(), warnings);
          ide.refresh(folders.classes().toFile());
          ide.refresh(folders.sources().toFile());
        });
  }

  private OutputFolders folders() {
    Path build = Path.of(project.getBuild().getDirectory()).normalize();
    return new OutputFolders(
        project.getBasedir().toPath().normalize(),
        Path.of(project.getBuild().getOutputDirectory()).normalize(),
        build.resolve("generated-sources/storykiln"),
        build.resolve("maven-status/storykiln/" + execution.getExecutionId() + ".properties"));
  }

  private String packageName() {
    return packageName != null
        ? packageName
        : CompileGoal.defaultPackage(project.getGroupId(), project.getArtifactId());
  }

  /** Takes over the project's own service file, which Maven would later copy over the stories'. */
  private List<String> takeOwnServices(Path base) throws IOException {
    List<String> services = new ArrayList<>();
    for (Resource resource : project.getResources()) {
      if (resource.getTargetPath() == null) {
        services.addAll(OutputFolders.services(base.resolve(resource.getDirectory())));
        resource.addExclude(Output.SERVICE_FILE);
      }
    }
    return services;
  }

  private String inputs(Path folder, OutputFolders folders, List<String> ownServices)
      throws IOException {
    List<String> parts = new ArrayList<>(ownServices);
    parts.add(packageName());
    parts.add(minimumCoverage + "% " + pseudoLocale);
    parts.add(folders.classes().toString());
    parts.add(Stamps.ofContent(folder));
    // The jars, not the version, since a snapshot changes and keeps its number.
    for (Artifact part : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
      parts.add(Stamps.ofTimes(part.getFile().toPath()));
    }
    return String.join("\n", parts);
  }
}
