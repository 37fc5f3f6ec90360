package dev.storykiln.tools.serve;

/** Ends a request with an HTTP status and a message for whoever sent it. */
final class HttpException extends RuntimeException {
  static final int BAD_REQUEST = 400;
  static final int FORBIDDEN = 403;
  static final int NOT_FOUND = 404;
  static final int WRONG_METHOD = 405;
  static final int CONFLICT = 409;
  static final int TOO_LARGE = 413;
  static final int STORY_AT_FAULT = 422;
  static final int BROKEN = 500;

  private static final long serialVersionUID = 1L;

  final int status;

  HttpException(int status, String message) {
    super(message);
    this.status = status;
  }
}
