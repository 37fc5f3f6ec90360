package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The options of the commands that check a story, as a mixin. */
final class Checking {
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  @Option(
      names = "--goal",
      paramLabel = "CONDITION",
      description = "What counts as winning, in place of the story's own goal.")
  private String goal = "";

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "How long the check of one story may take (default: ${DEFAULT-VALUE}).")
  private int seconds;

  private final Terminal terminal;

  Checking(Terminal terminal, int seconds) {
    this.terminal = terminal;
    this.seconds = seconds;
  }

  List<StoryIr> read(StorySource source) {
    if (seconds < 1) {
      throw CommandException.call("--time-limit must be at least 1 second");
    }
    return source.read(goal);
  }

  Duration timeLimit() {
    return Duration.ofSeconds(seconds);
  }

  Report check(StoryIr story) throws InterruptedException {
    return check(story, new CheckPrinter(terminal, story, PATIENCE), finding -> {});
  }

  /** Also prints the findings. */
  Report checkAloud(StoryIr story) throws InterruptedException {
    CheckPrinter printer = new CheckPrinter(terminal, story, PATIENCE);
    Report report = check(story, printer, printer::found);
    report.findings().forEach(printer::print);
    return report;
  }

  private Report check(StoryIr story, CheckPrinter printer, Consumer<Finding> found)
      throws InterruptedException {
    try {
      return Checker.check(
          story, Engine.COMPILED.load(story), timeLimit(), printer::progress, found);
    } finally {
      printer.clear();
    }
  }
}
