package dev.storykiln.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.map.StoryMap;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.tools.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Draw a story with its endings, traps and unreachable parts.")
final class MapCommand implements Callable<Integer> {
  /** A map is still of use when the check could not finish. */
  private static final int DEFAULT_SECONDS = 10;

  enum Format {
    SVG,
    DOT
  }

  @Mixin private final StorySource source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The .svg or .dot file to write (default: standard output).")
  private @Nullable Path output;

  @Option(
      names = "--format",
      paramLabel = "svg|dot",
      description = "The format (default: that of the file's name, or svg).")
  private @Nullable Format format;

  @Mixin private final Checking checking;

  private final Terminal terminal;

  MapCommand(Terminal terminal) {
    this.terminal = terminal;
    this.source = new StorySource(terminal);
    this.checking = new Checking(terminal, DEFAULT_SECONDS);
  }

  @Override
  public Integer call() throws InterruptedException {
    Format named = output == null ? Format.SVG : formatOf(output);
    Report report = checking.check(StorySource.only(checking.read(source), StoryIr::id));
    terminal.tell(report.summary());
    StoryMap map = StoryMap.of(report);
    String drawing = (format == null ? named : format) == Format.SVG ? map.svg() : map.dot();
    if (output == null) {
      terminal.print(drawing);
      return 0;
    }
    try {
      AtomicFile.write(output, drawing.getBytes(UTF_8));
    } catch (IOException e) {
      throw CommandException.cannotWrite(output, e);
    }
    return 0;
  }

  /** A slip such as "-o story.json" must not cost the author the story. */
  private static Format formatOf(Path file) {
    return switch (FileNames.extension(file)) {
      case "dot", "gv" -> Format.DOT;
      case "svg" -> Format.SVG;
      default ->
          throw CommandException.call(
              "the output's name must end in .svg or .dot, which " + file + " does not");
    };
  }
}
