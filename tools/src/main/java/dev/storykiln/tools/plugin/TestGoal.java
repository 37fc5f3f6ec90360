package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import java.io.IOException;
import java.util.List;

/** Runs the stories' walkthroughs, and shows the first difference in each. */
public record TestGoal(boolean ignoreFailures) {
  public void run(StoryFolder folder) throws IOException, GoalException {
    Walkthroughs outcome =
        Walkthroughs.runAll(List.of(folder.path()), folder.read("").stories(), Engine.COMPILED);
    outcome.diagnostics().forEach(folder.log()::report);
    if (outcome.failed() > 0 && !ignoreFailures) {
      Diagnostic first =
          outcome.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
      throw new GoalException(outcome.summary() + "\n" + Messages.headline(first));
    }
    folder.log().info(outcome.summary());
  }
}
