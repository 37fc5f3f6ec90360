package dev.storykiln.benchmarks.play;

import dev.storykiln.benchmarks.stories.Sample;
import dev.storykiln.compiler.Engine;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Supplier;

/** The engines that are compared. */
public enum Contender {
  COMPILED("Compiled"),
  LINE_BY_LINE("Line by line"),
  NO_SHORTCUTS("No shortcuts"),
  INTERPRETED("Interpreted"),
  TABLE("Tuned table"),
  NAME_SET("Set of names"),
  INK("blade-ink");

  private final String label;

  Contender(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** Whether it can replay a story's {@link Walk}. */
  public boolean plays(Sample sample) {
    return switch (this) {
      case COMPILED, NO_SHORTCUTS, INTERPRETED -> true;
      case LINE_BY_LINE -> false;
      case TABLE, NAME_SET -> sample.isMaze();
      case INK -> sample.isMaze() && Peer.isPresent();
    };
  }

  /** Builds what a game would ship, so that the JVM which is measured need not. */
  public void prepare(Workspace workspace, Sample sample) throws IOException {
    switch (this) {
      case COMPILED, LINE_BY_LINE, NO_SHORTCUTS -> workspace.jar(sample, this != NO_SHORTCUTS);
      case INK -> workspace.inkJson(sample);
      default -> workspace.source(sample);
    }
  }

  private Story story(Workspace workspace, Sample sample) throws IOException {
    return this == INTERPRETED
        ? Engine.INTERPRETED.load(workspace.ir(sample))
        : workspace.compiled(sample, this != NO_SHORTCUTS);
  }

  /** Gives players who share whatever the engine lets them share. */
  public Supplier<Wanderer> wanderers(Workspace workspace, Sample sample) throws IOException {
    if (this == INK) {
      String json = Files.readString(workspace.inkJson(sample));
      return () -> Peer.get().wander(json);
    } else if (this == TABLE || this == NAME_SET) {
      throw new IllegalArgumentException(label + " plays only mazes");
    }
    Story story = story(workspace, sample);
    return () -> new StoryWanderer(story, this == LINE_BY_LINE);
  }

  public Replayer open(Workspace workspace, Sample sample) throws IOException {
    return switch (this) {
      case COMPILED, LINE_BY_LINE, NO_SHORTCUTS, INTERPRETED ->
          new StoryPlayer(story(workspace, sample));
      case TABLE -> new TablePlayer(workspace.maze(sample));
      case NAME_SET -> new NameSetPlayer(workspace.maze(sample));
      case INK -> Peer.get().load(Files.readString(workspace.inkJson(sample)));
    };
  }
}
