package dev.storykiln.tools.export;

/** A story cannot be exported. The message is all that a user needs. */
public final class ExportException extends Exception {
  private static final long serialVersionUID = 1L;

  ExportException(String message) {
    super(message);
  }
}
