package dev.storykiln.compiler.check.report;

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
  /** What it has in common with any other finding of the same fault. */
  public String key() {
    return kind
        + " "
        + span
        + " "
        + (choice.isEmpty() && kind != Kind.RUNTIME_ERROR ? location : choice);
  }

  /** The kinds of fault, gravest first. */
  public enum Kind {
    RUNTIME_ERROR(Verdict.Topic.RUNTIME_ERROR),
    STUCK(Verdict.Topic.STUCK),
    TRAP(Verdict.Topic.TRAP),
    UNWINNABLE(Verdict.Topic.UNWINNABLE),
    UNREACHABLE_LOCATION(Verdict.Topic.UNREACHABLE),
    HIDDEN_CHOICE(Verdict.Topic.UNREACHABLE),
    UNREACHABLE_TEXT(Verdict.Topic.UNREACHABLE),
    TREASURE_TOTAL(Verdict.Topic.TREASURE),
    TREASURE_FARM(Verdict.Topic.TREASURE);

    private final Verdict.Topic topic;

    Kind(Verdict.Topic topic) {
      this.topic = topic;
    }

    public Verdict.Topic topic() {
      return topic;
    }

    /** Whether it fails the check. The others warn. */
    public boolean fails() {
      return topic.fails();
    }

    /** Its name in reports, such as {@code runtime-error}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
