package dev.storykiln.tools.cli;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Path;

/**
 * Runs the usual commands in one JVM, so that the launcher can archive the classes that they load
 * and later runs start sooner.
 */
public final class TrainingRun {
  private TrainingRun() {}

  /** Takes a folder of stories and a scratch folder. */
  public static void main(String[] arguments) {
    String stories = arguments[0];
    Path scratch = Path.of(arguments[1]);
    Terminal.standard();
    run("compile", stories, "-o", scratch.resolve("stories.jar").toString());
    run("play");
    run("play", stories, "--engine", "interpreted", "--seed", "1");
    run("init", scratch.toString());
    String starter = scratch.resolve("src/main/stories").toString();
    run("play", starter, "--json", "--choose", "1");
    run("test", starter);
    run("extract", starter, "--locale", "de");
    run("map", starter, "-o", scratch.resolve("map.svg").toString());
  }

  private static void run(String... command) {
    BufferedReader moves = new BufferedReader(new StringReader("1\n1\n1\n"));
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(new Terminal(moves, nowhere, nowhere, 80, true), command);
  }
}
