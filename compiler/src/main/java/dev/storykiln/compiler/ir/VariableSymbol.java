package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;

/**
 * A 64-bit integer. The span is its first mention.
 *
 * @param bounds an assignment that falls outside them stores the nearer end
 */
public record VariableSymbol(int index, Key key, long initial, Range bounds, Span span) {
  /** Without the {@code $}. */
  public String name() {
    return key.toString();
  }
}
