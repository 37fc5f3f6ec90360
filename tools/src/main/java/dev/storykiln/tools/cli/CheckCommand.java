package dev.storykiln.tools.cli;

import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.Ending;
import dev.storykiln.compiler.check.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Prove that a story can always be finished, or show how it breaks.")
final class CheckCommand implements Callable<Integer> {
  private static final int NOT_PROVED = 3;

  @Mixin private final StorySource source;
  @Mixin private final Checking checking;

  @Option(names = "--json", description = "Print one line of JSON for each story.")
  private boolean json;

  private final Terminal terminal;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
    this.source = new StorySource(terminal);
    this.checking = new Checking(terminal, Checker.DEFAULT_SECONDS);
  }

  @Override
  public Integer call() throws InterruptedException {
    boolean failed = false;
    boolean complete = true;
    for (StoryIr story : checking.read(source)) {
      Report report = checking.checkAloud(story);
      terminal.print(json ? report.toJson() + "\n" : text(report));
      failed |= report.failed();
      complete &= report.complete();
    }
    if (failed) {
      return Failure.STORY_AT_FAULT;
    }
    return complete ? 0 : NOT_PROVED;
  }

  private static String text(Report report) {
    StringBuilder text = new StringBuilder(report.summary()).append('\n');
    report.details().forEach(detail -> text.append("  ").append(detail).append('\n'));
    for (Ending ending : report.endings()) {
      String line =
          (ending.wins() ? "  win  " : "  lose ")
              + ending.location()
              + ": "
              + ending.path().options();
      text.append(DiagnosticRenderer.printable(line)).append('\n');
    }
    return text.toString();
  }
}
