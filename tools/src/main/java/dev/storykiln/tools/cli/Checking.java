package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The options of the commands that check a story, as a mixin. */
final class Checking {
  private static final String CLEAR_LINE = "\r\033[K";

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
    return check(story, progress -> {}, finding -> {});
  }

  /**
   * Prints the findings: as they are found if the check takes a while, and otherwise in their
   * order.
   */
  Report checkAloud(StoryIr story) throws InterruptedException {
    long start = System.nanoTime();
    List<Finding> held = new ArrayList<>();
    Set<String> printed = new HashSet<>();
    Consumer<Finding> print =
        finding -> {
          if (printed.add(finding.key())) {
            show("");
            terminal
                .err()
                .print(DiagnosticRenderer.render(Report.diagnostic(finding, story)) + "\n");
            terminal.err().flush();
          }
        };
    Report report =
        check(
            story,
            progress -> {
              if (System.nanoTime() - start > PATIENCE.toNanos()) {
                held.forEach(print);
                held.clear();
              }
            },
            held::add);
    report.findings().forEach(print);
    return report;
  }

  private Report check(StoryIr story, Consumer<String> progress, Consumer<Finding> found)
      throws InterruptedException {
    try {
      return Checker.check(
          story,
          Engine.COMPILED.load(story),
          Duration.ofSeconds(seconds),
          progress.andThen(
              status -> show("Checking " + Diagnostic.quote(story.id()) + ": " + status)),
          found);
    } finally {
      show("");
    }
  }

  /** Rewrites one line of a terminal. A line that wrapped could not be cleared. */
  private void show(String status) {
    if (terminal.colour()) {
      String line = DiagnosticRenderer.printable(status);
      while (DiagnosticRenderer.width(line) >= terminal.columns()) {
        line = line.substring(line.offsetByCodePoints(0, 1));
      }
      terminal.err().print(CLEAR_LINE + line);
      terminal.err().flush();
    }
  }
}
