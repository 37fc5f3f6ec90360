package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.Set;

/**
 * One word of state. The span is its first mention.
 *
 * @param types all that it may ever hold
 * @param initial a {@link Value.Constant} or {@link Value.Literal}; only a global has one but 0
 * @param bounds an assignment of an integer that falls outside them stores the nearer end
 */
public record VariableSymbol(
    int index,
    Key key,
    Storage storage,
    Set<ValueType> types,
    Value initial,
    Range bounds,
    Span span) {
  /** Where a variable lives, and for how long. */
  public enum Storage {
    /** For the whole game. */
    GLOBAL,
    /** In the frame of one call, where it starts as 0. It is saved only while it is live. */
    LOCAL,
    /**
     * Shared by all calls, for arguments and results. It must not be live across a decision or the
     * end of a line.
     */
    REGISTER
  }

  /** Without the {@code $}. */
  public String name() {
    return key.toString();
  }

  /** Whether it only ever holds integers. */
  public boolean isInteger() {
    return types.size() == 1 && (types.contains(ValueType.LONG) || types.contains(ValueType.INT));
  }

  /** The first value of a variable that starts as an integer. */
  public long initialNumber() {
    return ((Value.Constant) initial).number();
  }
}
