package dev.storykiln.tools.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Ending;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.patch.PatchCheck;
import dev.storykiln.compiler.patch.PatchReport;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.OldVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

  @Option(
      names = "--since",
      paramLabel = "OLD",
      description = "Also tell what the edits since OLD, a jar or a source, do to its saves.")
  private @Nullable Path since;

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
    List<StoryIr> stories = checking.read(source);
    Map<String, Story> old = oldStories();
    for (StoryIr story : stories) {
      Report report = checking.checkAloud(story);
      ObjectNode result = report.toJson();
      String summary = text(report);
      Story before = old.remove(story.id());
      if (before != null) {
        PatchReport patch = PatchCheck.check(before, story, checking.timeLimit());
        terminal.report(patch.diagnostics());
        result.set("since", patch.toJson());
        summary += patch.summary() + "\n";
        failed |= patch.failed();
      } else if (since != null) {
        terminal.tell("note: " + story.id() + " is not in " + since + ", so it has no saves yet");
      }
      terminal.print(json ? result + "\n" : summary);
      failed |= report.failed();
      complete &= report.complete();
    }
    for (Story orphan : source.selects() ? List.<Story>of() : old.values()) {
      terminal.tell("error: " + PatchCheck.orphaned(orphan));
      failed = true;
    }
    if (failed) {
      return CommandException.STORY_AT_FAULT;
    }
    return complete ? 0 : NOT_PROVED;
  }

  private Map<String, Story> oldStories() {
    Map<String, Story> byId = new TreeMap<>();
    try {
      for (Story story : since == null ? List.<Story>of() : OldVersion.open(since)) {
        byId.put(story.id(), story);
      }
    } catch (IOException e) {
      throw CommandException.call(String.valueOf(e.getMessage()));
    }
    return byId;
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
