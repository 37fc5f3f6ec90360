package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;

/**
 * One bit of state. The span is its first mention.
 *
 * @param isVariable whether the author declared it as a variable, which only ever holds booleans
 */
public record FlagSymbol(int index, Key key, boolean initial, boolean isVariable, Span span) {
  public FlagSymbol(int index, Key key, boolean initial, Span span) {
    this(index, key, initial, false, span);
  }

  public String name() {
    return key.toString();
  }
}
