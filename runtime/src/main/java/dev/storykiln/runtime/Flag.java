package dev.storykiln.runtime;

/** Names a flag. A story's facade has a constant for each. */
public final class Flag extends Name {
  public Flag(String name) {
    super(name);
  }
}
