package dev.storykiln.runtime;

/**
 * The story is at fault: it failed while running, in which case the message starts with its file
 * and line and the playthrough is as it was before, or it cannot run on this runtime.
 */
public class StoryException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  StoryException(String message) {
    super(message);
  }
}
