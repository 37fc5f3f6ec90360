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
  private final String file;
  private final int line;
  private final String problem;

  SaveNote(Kind kind, String problem) {
    this(kind, "", 0, problem);
  }

  SaveNote(Kind kind, String file, int line, String problem) {
    this.kind = kind;
    this.file = file;
    this.line = line;
    this.problem = problem;
  }

  public Kind kind() {
    return kind;
  }

  /** The name of the edited story's file that it is about, or empty if the thing is gone. */
  public String file() {
    return file;
  }

  /** The line in that file, counted from 1; or 0. */
  public int line() {
    return line;
  }

  /** The message without the file and line. */
  public String problem() {
    return problem;
  }

  public String message() {
    return file.isEmpty() ? problem : file + ":" + line + ": " + problem;
  }

  @Override
  public String toString() {
    return message();
  }
}
