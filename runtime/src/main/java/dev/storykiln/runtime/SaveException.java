package dev.storykiln.runtime;

/** A save cannot be opened. */
public final class SaveException extends StoryException {
  private static final long serialVersionUID = 1L;

  /** Why not. */
  public enum Reason {
    /** It is cut short, altered, or no save at all. */
    DAMAGED,
    OTHER_STORY,
    /** A later release of Storykiln wrote it. */
    LATER_FORMAT,
    /** The story has been edited, and there is nowhere that play can safely go on. */
    NO_SAFE_PLACE
  }

  private final Reason reason;

  SaveException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
