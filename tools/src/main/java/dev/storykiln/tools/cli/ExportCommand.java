package dev.storykiln.tools.cli;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.tools.export.ExportException;
import dev.storykiln.tools.export.StaticSite;
import dev.storykiln.tools.export.TeaVm;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Make a static site that plays a story, on any host or from a disk.")
final class ExportCommand implements Runnable {
  @Mixin private final StorySource source;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FOLDER",
      description = "The folder to write index.html in.")
  private Path folder = Path.of("");

  private final Terminal terminal;

  ExportCommand(Terminal terminal) {
    this.terminal = terminal;
    this.source = new StorySource(terminal);
  }

  @Override
  public void run() {
    StoryIr story = StorySource.only(source.read(""), StoryIr::id);
    try {
      Path page = StaticSite.write(story, folder, TeaVm.besideTools());
      terminal.tell("Exported " + story.id() + " to " + page);
    } catch (ExportException e) {
      throw CommandException.story(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw CommandException.cannotWrite(folder, e);
    }
  }
}
