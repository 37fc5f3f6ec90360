package dev.storykiln.tools.cli;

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

/**
 * Shows one check as it goes. It holds findings back for a while, so that a quick check prints them
 * in their order and with their shortest paths.
 */
final class CheckPrinter {
  private static final String CLEAR_LINE = "\r\033[K";

  private final Terminal terminal;
  private final StoryIr story;
  private final long releaseTime;
  private final List<Finding> held = new ArrayList<>();
  private final Set<String> printed = new HashSet<>();

  CheckPrinter(Terminal terminal, StoryIr story, Duration patience) {
    this.terminal = terminal;
    this.story = story;
    releaseTime = System.nanoTime() + patience.toNanos();
  }

  void found(Finding finding) {
    held.add(finding);
  }

  void progress(String activity) {
    if (System.nanoTime() - releaseTime >= 0) {
      held.forEach(this::print);
      held.clear();
    }
    show("Checking " + Diagnostic.quote(story.id()) + ": " + activity);
  }

  /** Does nothing if the same fault has been printed. */
  void print(Finding finding) {
    if (printed.add(finding.key())) {
      clear();
      terminal.err().print(DiagnosticRenderer.render(Report.diagnostic(finding, story)) + "\n");
      terminal.err().flush();
    }
  }

  void clear() {
    show("");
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
