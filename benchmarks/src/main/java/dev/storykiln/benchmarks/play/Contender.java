package dev.storykiln.benchmarks.play;

import dev.storykiln.benchmarks.stories.Sample;
import dev.storykiln.compiler.Engine;
import java.io.IOException;
import java.nio.file.Files;

/** The engines that are compared. */
public enum Contender {
  COMPILED("Compiled"),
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

  public boolean plays(Sample sample) {
    return switch (this) {
      case COMPILED, NO_SHORTCUTS, INTERPRETED -> true;
      case TABLE, NAME_SET -> sample.isMaze();
      case INK -> sample.isMaze() && Peer.isPresent();
    };
  }

  /** Builds what a game would ship, so that the JVM which is measured need not. */
  public void prepare(Workspace workspace, Sample sample) throws IOException {
    switch (this) {
      case COMPILED, NO_SHORTCUTS -> workspace.jar(sample, this == COMPILED);
      case INK -> workspace.inkJson(sample);
      default -> workspace.source(sample);
    }
  }

  public Player open(Workspace workspace, Sample sample) throws IOException {
    return switch (this) {
      case COMPILED, NO_SHORTCUTS -> new StoryPlayer(workspace.compiled(sample, this == COMPILED));
      case INTERPRETED -> new StoryPlayer(Engine.INTERPRETED.load(workspace.ir(sample)));
      case TABLE -> new TablePlayer(workspace.maze(sample));
      case NAME_SET -> new NameSetPlayer(workspace.maze(sample));
      case INK -> Peer.get().load(Files.readString(workspace.inkJson(sample)));
    };
  }
}
