package dev.storykiln.compiler;

import dev.storykiln.compiler.interpreter.InterpretedStory;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.Story;

/** The ways to play a story straight from its IR, without writing any file. */
public enum Engine {
  INTERPRETED;

  public Story load(StoryIr story) {
    return new InterpretedStory(story);
  }
}
