package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.compiler.translation.Coverage;
import dev.storykiln.compiler.translation.PseudoLocale;
import dev.storykiln.compiler.translation.RequiredCoverage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Compiles stories to classes, with a Java facade for each. */
public record CompileGoal(
    String packageName, boolean failOnWarning, int minimumCoverage, boolean pseudoLocale) {
  /** Puts the files where the build tool wants them. */
  public interface Destination {
    void write(Output output, List<String> warnings) throws IOException;
  }

  public static String defaultPackage(String group, String artifact) {
    return Output.packageName(group, artifact, "stories");
  }

  public void run(StoryFolder folder, Destination destination) throws IOException, GoalException {
    Compilation compilation = folder.read("");
    List<String> warnings = new ArrayList<>();
    compilation.diagnostics().forEach(warning -> warnings.add(Messages.of(warning)));
    if (compilation.stories().isEmpty()) {
      warnings.add(folder.noStory());
    }
    destination.write(generate(compilation.stories(), folder.log()), warnings);
    BuildLog log = folder.log();
    String count = Messages.count(compilation.stories().size(), "story", "stories");
    log.info("Compiled " + count + " into package " + packageName);
    for (StoryIr story : compilation.stories()) {
      Coverage.of(story).forEach(each -> log.info(DiagnosticRenderer.printable(each.toString())));
    }
    warn(folder, warnings);
  }

  /** Ends a run. A build with nothing to do can repeat the last one's warnings with it. */
  public void warn(StoryFolder folder, List<String> warnings) throws GoalException {
    warnings.forEach(folder.log()::warn);
    if (failOnWarning && !warnings.isEmpty()) {
      throw new GoalException(
          ("The stories have " + Messages.count(warnings.size(), "warning", "warnings"))
              + ", and failOnWarning is set");
    }
  }

  private Output generate(List<StoryIr> stories, BuildLog log) throws GoalException {
    try {
      List<Diagnostic> shortfalls = RequiredCoverage.shortfalls(stories, minimumCoverage);
      if (!shortfalls.isEmpty()) {
        shortfalls.forEach(log::report);
        throw new GoalException(Messages.headline(shortfalls.get(0)));
      }
      return Output.withFacades(
          pseudoLocale ? stories.stream().map(PseudoLocale::addTo).toList() : stories, packageName);
    } catch (IllegalArgumentException e) {
      throw new GoalException(String.valueOf(e.getMessage()));
    }
  }
}
