package dev.storykiln.maven;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.compiler.translation.Coverage;
import dev.storykiln.compiler.translation.PseudoLocale;
import dev.storykiln.compiler.translation.RequiredCoverage;
import dev.storykiln.compiler.translation.Translations;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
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
  void run() throws IOException, MojoFailureException {
    Target target = target();
    project.addCompileSourceRoot(target.sources().toString());
    List<String> ownServices = takeOwnServices(target.base());
    String inputs = inputs(target, ownServices);
    Ledger last = target.ledger();
    List<String> warnings = last.warnings();
    if (last.inputs().equals(inputs) && target.holds(last)) {
      getLog().info("The stories are up to date");
    } else {
      warnings = compile(target, ownServices, inputs);
    }
    warnings.forEach(getLog()::warn);
    if (failOnWarning && !warnings.isEmpty()) {
      throw new MojoFailureException(
          ("The stories have " + Messages.count(warnings.size(), "warning", "warnings"))
              + ", and failOnWarning is set");
    }
  }

  private Target target() {
    Path build = Path.of(project.getBuild().getDirectory()).normalize();
    return new Target(
        project.getBasedir().toPath().normalize(),
        Path.of(project.getBuild().getOutputDirectory()).normalize(),
        build.resolve("generated-sources/storykiln"),
        build.resolve("maven-status/storykiln/" + execution.getExecutionId() + ".properties"));
  }

  private String packageName() {
    return packageName != null
        ? packageName
        : Output.packageName(project.getGroupId(), project.getArtifactId(), "stories");
  }

  /** Takes over the project's own service file, which Maven would later copy over the stories'. */
  private List<String> takeOwnServices(Path base) throws IOException {
    List<String> services = new ArrayList<>();
    for (Resource resource : project.getResources()) {
      if (resource.getTargetPath() == null) {
        services.addAll(Target.services(base.resolve(resource.getDirectory())));
        resource.addExclude(Output.SERVICE_FILE);
      }
    }
    return services;
  }

  private String inputs(Target target, List<String> ownServices) throws IOException {
    List<String> parts = new ArrayList<>(ownServices);
    parts.add(packageName());
    parts.add(minimumCoverage + "% " + pseudoLocale);
    parts.add(target.classes().toString());
    parts.add(Stamps.ofContent(sources()));
    for (Path translation : Translations.beside(sources())) {
      parts.add(Stamps.ofContent(translation));
    }
    // The jars, not the version, since a snapshot changes and keeps its number.
    for (Artifact part : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
      parts.add(Stamps.ofTimes(part.getFile().toPath()));
    }
    return String.join("\n", parts);
  }

  /** Gives the warnings, which a later build with nothing to do repeats. */
  private List<String> compile(Target target, List<String> ownServices, String inputs)
      throws IOException, MojoFailureException {
    Compilation compilation = read("");
    List<String> warnings = new ArrayList<>();
    compilation.diagnostics().forEach(warning -> warnings.add(Messages.of(warning)));
    if (compilation.stories().isEmpty()) {
      warnings.add("There is no story in " + sources());
    }
    Output output = generate(compilation);
    List<String> services = new ArrayList<>(ownServices);
    services.addAll(output.providers());
    target.update(output, services, inputs, warnings);
    ide.refresh(target.classes().toFile());
    ide.refresh(target.sources().toFile());
    String count = Messages.count(compilation.stories().size(), "story", "stories");
    getLog().info("Compiled " + count + " into package " + packageName());
    for (StoryIr story : compilation.stories()) {
      Coverage.of(story)
          .forEach(each -> getLog().info(DiagnosticRenderer.printable(each.toString())));
    }
    return warnings;
  }

  private Output generate(Compilation compilation) throws IOException, MojoFailureException {
    try {
      List<StoryIr> stories = compilation.stories();
      List<Diagnostic> shortfalls = RequiredCoverage.shortfalls(stories, minimumCoverage);
      if (!shortfalls.isEmpty()) {
        shortfalls.forEach(this::log);
        throw new MojoFailureException(Messages.headline(shortfalls.get(0)));
      }
      return Output.withFacades(
          pseudoLocale ? stories.stream().map(PseudoLocale::addTo).toList() : stories,
          packageName());
    } catch (IllegalArgumentException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }
}
