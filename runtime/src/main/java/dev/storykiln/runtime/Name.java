package dev.storykiln.runtime;

import org.jspecify.annotations.Nullable;

/** Something that a story's author named. Two are equal if their kinds and names are. */
public abstract class Name {
  private final String name;

  Name(String name) {
    this.name = name;
  }

  public final String name() {
    return name;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Name
        && getClass().isInstance(other)
        && name.equals(((Name) other).name);
  }

  @Override
  public final int hashCode() {
    return name.hashCode();
  }

  @Override
  public final String toString() {
    return name;
  }
}
