package dev.storykiln.tools.plugin;

/** Fails a build for a fault in its stories or settings. The message is all that a user needs. */
public final class GoalException extends Exception {
  private static final long serialVersionUID = 1L;

  GoalException(String message) {
    super(message);
  }
}
