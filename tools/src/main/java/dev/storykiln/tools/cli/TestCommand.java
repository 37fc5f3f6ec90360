package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run the walkthroughs of stories, and show the first difference in each.")
final class TestCommand implements Runnable {
  @Parameters(index = "0", paramLabel = "SOURCE", description = "A story file, folder or zip.")
  private Path source = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "The walkthroughs to run (default: the .walk files with the stories).")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description = "compiled (the default), or interpreted.")
  private Engine engine = Engine.COMPILED;

  private final Terminal terminal;

  TestCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<StoryIr> stories = SourceLoader.read(List.of(source), "", terminal);
    Walkthroughs outcome =
        files.isEmpty()
            ? Walkthroughs.runAll(List.of(source), stories, engine)
            : Walkthroughs.run(files, stories, engine);
    terminal.report(outcome.diagnostics());
    if (outcome.failed() > 0) {
      throw CommandException.story(outcome.summary());
    }
    if (outcome.passed() == 0) {
      throw CommandException.story(
          "there is no .walk file for " + source + "; play --record writes one");
    }
    terminal.tell(outcome.summary());
  }
}
