package dev.storykiln.runtime;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The story is at fault: it failed while running, in which case it names a file and line and the
 * playthrough is as it was before, or it cannot run on this runtime.
 */
public class StoryException extends RuntimeException {
  private static final long serialVersionUID = 2L;

  private final String file;
  private final int line;
  private final String problem;
  private final long @Nullable [] roll;

  StoryException(String problem) {
    this("", 0, problem, null);
  }

  StoryException(String file, int line, String problem, long @Nullable [] roll) {
    super(file.isEmpty() ? problem : file + ":" + line + ": " + problem);
    this.file = file;
    this.line = line;
    this.problem = problem;
    this.roll = roll;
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

  /** If a {@linkplain Playthrough#fixRoll fixed roll} did not fit, the least that would have. */
  public final OptionalLong lowestRoll() {
    return roll == null ? OptionalLong.empty() : OptionalLong.of(roll[0]);
  }

  /** If a fixed roll did not fit, the greatest that would have. */
  public final OptionalLong highestRoll() {
    return roll == null ? OptionalLong.empty() : OptionalLong.of(roll[1]);
  }
}
