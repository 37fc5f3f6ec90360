package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;

/** Unwinds a parser to where it can go on. It never leaves a front end. */
public final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Diagnostic diagnostic;

  public SyntaxError(Diagnostic diagnostic) {
    super(diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }

  public SyntaxError(Span span, String message) {
    this(Diagnostic.error(span, message));
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
