package dev.storykiln.runtime;

/** Names a variable, without its {@code $}. A story's facade has a constant for each. */
public final class Variable extends Name {
  public Variable(String name) {
    super(name);
  }
}
