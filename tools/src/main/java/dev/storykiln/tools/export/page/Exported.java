package dev.storykiln.tools.export.page;

import dev.storykiln.runtime.Story;

/** Declares a story's entry class. An export puts the real one before it on the class path. */
public final class Exported {
  private Exported() {}

  public static native Story story();
}
