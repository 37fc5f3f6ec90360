package dev.storykiln.tools.cli;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What a command did. */
record Run(int exitCode, String out, String err) {
  static Run of(Object... arguments) {
    return typing("", arguments);
  }

  static Run typing(String input, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    BufferedReader in = new BufferedReader(new StringReader(input));
    int exitCode =
        Main.run(
            new Terminal(in, new PrintWriter(out), new PrintWriter(err), 60, false),
            Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Run(exitCode, out.toString(), err.toString());
  }
}
