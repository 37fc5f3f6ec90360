package dev.storykiln.runtime;

/** Something in a save that did not carry over as it was, because the story has been edited. */
public final class SaveNote {
  /** What became of it. */
  public enum Kind {
    DROPPED,
    MOVED,
    /** Several things match it equally well. */
    AMBIGUOUS
  }

  private final Kind kind;
  private final String message;

  SaveNote(Kind kind, String message) {
    this.kind = kind;
    this.message = message;
  }

  public Kind kind() {
    return kind;
  }

  public String message() {
    return message;
  }

  @Override
  public String toString() {
    return message;
  }
}
