package dev.storykiln.runtime;

import org.jspecify.annotations.Nullable;

/** What one of the story's functions gave and printed. */
public final class Answer {
  private final @Nullable Object value;
  private final String text;

  Answer(@Nullable Object value, String text) {
    this.value = value;
    this.text = text;
  }

  /** In one of the types of {@link Globals}, or null if the function returns nothing. */
  public @Nullable Object value() {
    return value;
  }

  /** Its lines, joined by {@code \n}. */
  public String text() {
    return text;
  }
}
