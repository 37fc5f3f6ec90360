package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Peer;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Checkout;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times, in milliseconds, one run of a command that authors use. */
public final class Commands {
  private static final String HEAP = "-Xmx1g";
  private static final Pattern IDLE_PLUGIN =
      Pattern.compile(
          "^(\\d+) .*--- storykiln\\S*:compile .*\\R(\\d+) .*are up to date", Pattern.MULTILINE);

  private Commands() {}

  public static double compile(Workspace workspace, Sample story) throws IOException {
    Path source = workspace.source(story);
    Path jar = workspace.file("compiled.jar");
    return Launch.java(HEAP, "-jar", Checkout.toolsJar(), "compile", source, "-o", jar).millis();
  }

  public static double compileInk(Workspace workspace, Sample story) throws IOException {
    Path source = workspace.ink(story);
    Path json = workspace.file("compiled.json");
    return Launch.java(HEAP, "-cp", Launch.OWN_CLASS_PATH, Peer.ADAPTER, source, json).millis();
  }

  /** The goal's share of a build of the bundled stories; empty if it found work to do. */
  public static OptionalDouble idlePlugin() throws IOException {
    String stamped = "-Dorg.slf4j.simpleLogger.showDateTime=true";
    Matcher goal =
        IDLE_PLUGIN.matcher(
            Launch.of("mvn", "-B", "-o", stamped, "-pl", "stories", "-am", "compile").output());
    return goal.find()
        ? OptionalDouble.of(Double.parseDouble(goal.group(2)) - Double.parseDouble(goal.group(1)))
        : OptionalDouble.empty();
  }

  /** From starting the launcher to its exit, after the first screen. */
  public static double play(String story) throws IOException {
    Path launcher = Checkout.root().resolve("storykiln");
    return Launch.of(launcher, "play", "--story", story, "--choose", "").millis();
  }
}
