package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;

/** One bit of state. The span is its first mention. */
public record FlagSymbol(int index, Key key, boolean initial, Span span) {
  public String name() {
    return key.toString();
  }
}
