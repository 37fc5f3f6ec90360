package dev.storykiln.compiler.message;

/** A translation that cannot be read. Its message goes on from "this translation". */
public final class MessageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String help;

  MessageException(String message, String help) {
    super(message);
    this.help = help;
  }

  public String help() {
    return help;
  }
}
