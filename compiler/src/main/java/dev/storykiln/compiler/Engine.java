package dev.storykiln.compiler;

import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.interpreter.InterpretedStory;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Story;

/** The ways to play a story straight from its IR, without writing any file. */
public enum Engine {
  /** The classes that a build would write, in a class loader of their own. */
  COMPILED,
  /** A walker of the IR, which starts sooner and steps more slowly. */
  INTERPRETED;

  public Story load(StoryIr story) {
    return this == COMPILED ? compile(new Layout(story)) : new InterpretedStory(story);
  }

  /** As {@link #COMPILED}, for a caller that has further use for the layout. */
  public static Story compile(Layout layout) {
    return new StoryClasses(layout, "stories.Loaded", Tuning.DEFAULT).load();
  }
}
