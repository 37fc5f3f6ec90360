package dev.storykiln.compiler.check;

import dev.storykiln.compiler.source.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One fault in a story.
 *
 * @param location where the path ends, or the place that the finding is about; empty if the story
 *     fails before its first screen
 * @param choice the id of the choice to blame, or empty
 * @param path null if the fault is that play never gets somewhere
 */
public record Finding(
    Kind kind, String location, String choice, String message, Span span, @Nullable Trace path) {
  /** The kinds of fault, gravest first. */
  public enum Kind {
    RUNTIME_ERROR,
    STUCK,
    TRAP,
    UNWINNABLE,
    UNREACHABLE_LOCATION,
    HIDDEN_CHOICE,
    TREASURE_TOTAL,
    TREASURE_FARM;

    /** Whether it fails the check. The others warn. */
    public boolean fails() {
      return this == RUNTIME_ERROR || this == STUCK || this == TRAP;
    }

    /** Its name in reports, such as {@code runtime-error}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
