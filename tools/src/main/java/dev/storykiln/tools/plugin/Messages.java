package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;

/** Wording for a build's log. */
final class Messages {
  private Messages() {}

  /** Starts with {@code file:line:column:}, which IDEs turn into a link. */
  static String headline(Diagnostic diagnostic) {
    return DiagnosticRenderer.printable(diagnostic.span() + ": " + diagnostic.message());
  }

  static String of(Diagnostic diagnostic) {
    return (headline(diagnostic) + "\n" + DiagnosticRenderer.details(diagnostic)).stripTrailing();
  }

  static String count(int number, String one, String several) {
    return number + " " + (number == 1 ? one : several);
  }
}
