package dev.storykiln.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.tools.play.Page;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;

/** The three streams of a command, and what its output may look like. */
record Terminal(BufferedReader in, PrintWriter out, PrintWriter err, int columns, boolean colour) {
  /** Longer lines of prose are hard to read, however wide the window. */
  private static final int WIDEST = 80;

  private static final int NARROWEST = 20;

  /** The process's own, in UTF-8 whatever the locale. */
  static Terminal standard() {
    String columns = System.getenv().getOrDefault("COLUMNS", "");
    return new Terminal(
        new BufferedReader(new InputStreamReader(System.in, UTF_8)),
        new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8),
        new PrintWriter(new FileOutputStream(FileDescriptor.err), false, UTF_8),
        columns.matches("[1-9][0-9]?")
            ? Math.max(NARROWEST, Math.min(WIDEST, Integer.parseInt(columns)))
            : WIDEST,
        Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM")));
  }

  Page page() {
    return new Page(columns, colour);
  }

  /**
   * Writes to standard output at once. A reader such as {@code head} may leave early; the command
   * then goes on unheard, so that its exit code still gives its verdict.
   */
  void print(Object text) {
    out.print(text);
    if (out.checkError() && !outputIsPipe()) {
      throw CommandException.call("cannot write to standard output");
    }
  }

  /** A failed write gives its cause only in the system's language, but no pipe has a position. */
  private static boolean outputIsPipe() {
    try {
      return new FileOutputStream(FileDescriptor.out).getChannel().position() < 0;
    } catch (IOException noPosition) {
      return true;
    }
  }

  /** Says something to the player that is not part of the story. */
  void aside(String text) {
    print(page().paragraph(Page.Style.ASIDE, text));
  }

  /** Writes a line to standard error. It may quote a story, or a file's name. */
  void tell(String message) {
    err.print(DiagnosticRenderer.printable(message) + "\n");
    err.flush();
  }

  void report(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      err.print(DiagnosticRenderer.render(diagnostic) + "\n");
    }
    err.flush();
  }

  /** The next line of input without the spaces round it; null at its end, or the output's. */
  @Nullable String readLine() {
    try {
      String line = out.checkError() ? null : in.readLine();
      return line == null ? null : line.replace("\uFEFF", "").strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prompts for a line that is not blank; null if the player quits or the input ends. */
  @Nullable String ask() {
    String answer = "";
    while (answer != null && answer.isEmpty()) {
      print("\n> ");
      answer = readLine();
    }
    if (answer == null) {
      print("\n");
    }
    return "q".equalsIgnoreCase(answer) || "quit".equalsIgnoreCase(answer) ? null : answer;
  }
}
