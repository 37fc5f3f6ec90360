package dev.storykiln.maven;

import dev.storykiln.tools.export.TeaVm;
import dev.storykiln.tools.plugin.ExportGoal;
import dev.storykiln.tools.plugin.GoalException;
import dev.storykiln.tools.plugin.StoryFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Makes a static site of each story. Only this goal fetches TeaVM. */
@Mojo(name = "export", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class ExportMojo extends StoryMojo {
  /** The id of the one story to export. By default, all are exported. */
  @Parameter(property = "storykiln.story")
  private String story = "";

  /** Each site is written here, in a folder named after its story. */
  @Parameter(
      property = "storykiln.exportDirectory",
      defaultValue = "${project.build.directory}/web")
  private File exportDirectory;

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
  private List<Artifact> ownArtifacts;

  @Parameter(defaultValue = "${repositorySystemSession}", readonly = true)
  private RepositorySystemSession session;

  @Parameter(defaultValue = "${project.remotePluginRepositories}", readonly = true)
  private List<RemoteRepository> repositories;

  @Inject private RepositorySystem resolver;

  @Override
  void run(StoryFolder folder) throws IOException, GoalException, MojoFailureException {
    List<Path> classPath = new ArrayList<>();
    ownArtifacts.forEach(artifact -> classPath.add(artifact.getFile().toPath()));
    fetchTeaVm().forEach(result -> classPath.add(result.getArtifact().getFile().toPath()));
    new ExportGoal(story, exportDirectory.toPath(), new TeaVm(classPath)).run(folder);
  }

  private List<ArtifactResult> fetchTeaVm() throws MojoFailureException {
    CollectRequest wanted = new CollectRequest().setRepositories(repositories);
    for (String coordinates : TeaVm.artifacts()) {
      wanted.addDependency(new Dependency(new DefaultArtifact(coordinates), "runtime"));
    }
    try {
      return resolver
          .resolveDependencies(session, new DependencyRequest(wanted, null))
          .getArtifactResults();
    } catch (DependencyResolutionException e) {
      throw new MojoFailureException("An export needs TeaVM: " + e.getMessage(), e);
    }
  }
}
