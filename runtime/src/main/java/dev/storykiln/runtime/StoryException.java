package dev.storykiln.runtime;

/**
 * The story is at fault: it failed while running, in which case it names a file and line and the
 * playthrough is as it was before, or it cannot run on this runtime.
 */
public class StoryException extends RuntimeException {
  private static final long serialVersionUID = 2L;

  private final String file;
  private final int line;
  private final String problem;
  private final boolean unfitRoll;

  StoryException(String problem) {
    this("", 0, problem, false);
  }

  StoryException(String file, int line, String problem, boolean unfitRoll) {
    super(file.isEmpty() ? problem : file + ":" + line + ": " + problem);
    this.file = file;
    this.line = line;
    this.problem = problem;
    this.unfitRoll = unfitRoll;
  }

  /** The name of the source file that failed, or empty. */
  public final String file() {
    return file;
  }

  /** The line that failed, counted from 1; or 0. */
  public final int line() {
    return line;
  }

  /** What went wrong, without the place. */
  public final String problem() {
    return problem;
  }

  /**
   * Whether the fault is not the story's, but a {@linkplain Playthrough#fixRoll fixed roll} that
   * did not fit.
   */
  public final boolean isUnfitRoll() {
    return unfitRoll;
  }
}
