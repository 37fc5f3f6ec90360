package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.front.happening.FaultCodes;
import dev.storykiln.compiler.front.happening.Happening;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.tools.files.StoryJar;
import dev.storykiln.tools.serve.Library;
import dev.storykiln.tools.serve.StoryServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Play in a browser, edit live, and serve the Happening API. Without a SOURCE, offer the"
            + " bundled stories.")
final class ServeCommand implements Runnable {
  private static final int CANNOT_OPEN = 11;
  private static final Map<String, Integer> HAPPENING_CODES =
      Map.of(
          Diagnostic.NOT_A_STORY,
          12,
          FaultCodes.NOT_A_ZIP,
          12,
          FaultCodes.BAD_CHARACTERS,
          13,
          FaultCodes.NO_MAIN_SCRIPT,
          14);

  @Mixin private final StorySource source;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port, ${DEFAULT-VALUE} by default; 0 picks a free one.")
  private int port = StoryServer.DEFAULT_PORT;

  private final Terminal terminal;

  ServeCommand(Terminal terminal) {
    this.terminal = terminal;
    this.source = new StorySource(terminal);
  }

  @Override
  public void run() {
    try (Library library = open();
        StoryServer server = StoryServer.start(library, port)) {
      terminal.print("Serving at " + server.address() + " (Ctrl+C stops it)\n");
      server.runUntilInterrupted();
    } catch (IOException e) {
      throw CommandException.call(e.getMessage() + "; pick another with --port");
    }
  }

  private Library open() {
    Path path = source.path();
    if (path == null || StoryJar.isJar(path)) {
      return Library.of(source.load(Engine.COMPILED));
    }
    Library library = Library.watching(path, source.storyId(), this::reloaded);
    if (!library.ids().isEmpty()) {
      terminal.report(library.diagnostics());
      return library;
    }
    try {
      // This says what is wrong in the words of every other command.
      source.read("");
      return library;
    } catch (CommandException fault) {
      library.close();
      int exitCode = exitCode(path, library.diagnostics(), fault.exitCode);
      throw new CommandException(exitCode, String.valueOf(fault.getMessage()));
    }
  }

  /** Happening's own code for the earliest stage of loading that failed, if it has one. */
  private static int exitCode(Path source, List<Diagnostic> diagnostics, int otherwise) {
    List<String> codes = diagnostics.stream().map(Diagnostic::code).toList();
    if (Happening.accepts(source) && codes.contains(Diagnostic.UNREADABLE)) {
      return CANNOT_OPEN;
    }
    return codes.stream()
        .map(HAPPENING_CODES::get)
        .filter(Objects::nonNull)
        .min(Integer::compare)
        .orElse(otherwise);
  }

  private void reloaded(List<Diagnostic> diagnostics) {
    terminal.report(diagnostics);
    boolean failed = diagnostics.stream().anyMatch(Diagnostic::isError);
    terminal.tell(failed ? "Still serving the last good version." : "Reloaded.");
  }
}
