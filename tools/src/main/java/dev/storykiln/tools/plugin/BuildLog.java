package dev.storykiln.tools.plugin;

import dev.storykiln.compiler.source.Diagnostic;
import java.util.function.Consumer;

/** A build tool's log, by level. */
public record BuildLog(Consumer<String> infos, Consumer<String> warnings, Consumer<String> errors) {
  public void report(Diagnostic diagnostic) {
    (diagnostic.isError() ? errors : warnings).accept(Messages.of(diagnostic));
  }

  void info(String message) {
    infos.accept(message);
  }

  void warn(String message) {
    warnings.accept(message);
  }

  void error(String message) {
    errors.accept(message);
  }
}
