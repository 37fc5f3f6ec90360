package dev.storykiln.tools.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Ends a command with a message for the user and an exit code. */
final class CommandException extends RuntimeException {
  static final int STORY_AT_FAULT = 1;
  static final int WRONG_CALL = 2;

  private static final long serialVersionUID = 1L;

  final int exitCode;

  CommandException(int exitCode, String message) {
    super(message);
    this.exitCode = exitCode;
  }

  static CommandException story(String message) {
    return new CommandException(STORY_AT_FAULT, message);
  }

  static CommandException call(String message) {
    return new CommandException(WRONG_CALL, message);
  }

  /**
   * Runs work whose {@link IllegalArgumentException} tells the user what is wrong with the call.
   */
  static <T> T blamingTheCall(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw call(String.valueOf(e.getMessage()));
    }
  }

  static CommandException cannotWrite(Path file, IOException cause) {
    String reason = cause.getMessage();
    if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof NoSuchFileException) {
      reason = "its folder cannot be made";
    } else if (cause instanceof FileAlreadyExistsException inTheWay) {
      reason = inTheWay.getFile() + " is in the way";
    } else if (cause instanceof FileSystemException refused) {
      reason = refused.getReason();
    }
    return call("cannot write " + file + ": " + reason);
  }
}
