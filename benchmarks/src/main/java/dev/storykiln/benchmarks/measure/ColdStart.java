package dev.storykiln.benchmarks.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Checkout;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Times the start of a story in a new JVM. The game is one class, compiled here from a template, so
 * that it calls the engine as a real game would and no harness is loaded beside it.
 */
public final class ColdStart {
  /**
   * Milliseconds from before the engine's first class is loaded, and a sum of the text. A game has
   * at most 1,000 steps.
   */
  public record Times(double firstScreen, double firstGame, double checksum) {}

  private static final String INTERPRETER =
      "dev.storykiln.compiler.Engine.INTERPRETED.load(dev.storykiln.compiler.Compilation.of("
          + "java.util.List.of(java.nio.file.Path.of(arguments[0]))).stories().get(0))";

  private final Path story;
  private final String classPath;

  /** Any engine but the interpreter and blade-ink is taken to be the compiled story. */
  public ColdStart(Workspace workspace, Sample sample, Contender engine) throws IOException {

    String source;
    String libraries;
    if (engine == Contender.INK) {
      story = workspace.inkJson(sample);
      source = template("InkGame.txt");
      libraries = Launch.OWN_CLASS_PATH;
    } else if (engine == Contender.INTERPRETED) {
      story = workspace.source(sample);
      source = template("StorykilnGame.txt").replace("STORY", INTERPRETER);
      libraries = Launch.OWN_CLASS_PATH;
    } else {
      story = workspace.jar(sample, true);
      source = template("StorykilnGame.txt").replace("STORY", Workspace.ENTRY_CLASS + ".story()");
      libraries = Checkout.runtime() + File.pathSeparator + story;
    }
    Path folder = Files.createDirectories(workspace.file(sample + "-" + engine));
    Path classes = folder.resolve("classes");
    Path jar = folder.resolve("game.jar");
    Path file = Files.writeString(folder.resolve("Game.java"), source);
    runTool("javac", "-proc:none", "-d", classes, "-cp", libraries, file);
    runTool("jar", "--create", "--file", jar, "-C", classes, ".");
    classPath = libraries + File.pathSeparator + jar;
  }

  public Times run() throws IOException {
    double[] figures = Launch.java("-cp", classPath, "Game", story).figures();
    return new Times(figures[0] / 1e6, figures[1] / 1e6, figures[2]);
  }

  private static String template(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(ColdStart.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static void runTool(String name, Object... arguments) throws IOException {
    ToolProvider tool =
        ToolProvider.findFirst(name).orElseThrow(() -> new IOException("this needs a whole JDK"));
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    if (tool.run(System.err, System.err, words) != 0) {
      throw new IOException(name + " failed");
    }
  }
}
