package dev.storykiln.runtime;

/** Names a location. A story's facade has a constant for each. */
public final class Location extends Name {
  public Location(String name) {
    super(name);
  }
}
