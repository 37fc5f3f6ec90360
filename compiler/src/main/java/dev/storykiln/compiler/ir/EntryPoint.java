package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A named place where play can be sent, or a function that the game can call. Its block finds its
 * arguments in the {@linkplain StoryIr#arguments argument registers}. When the game enters it, all
 * other registers are 0.
 *
 * @param resumption shows a place without its effects, for a save that has lost its menu; play
 *     itself never gets there, unless it is the block itself
 * @param parameters the types that each argument may have
 * @param visits gives the number of arrivals: a {@link Value.Read} of a global, or a {@link
 *     Condition.IsSet} if only the first is recorded; null if none is
 * @param lastTurn a global in which the story notes when play was last here
 */
public record EntryPoint(
    int index,
    String name,
    Kind kind,
    Label block,
    Label resumption,
    List<Set<ValueType>> parameters,
    List<String> tags,
    @Nullable Expression visits,
    @Nullable VariableSymbol lastTurn,
    Span span) {
  /** How its block is run. */
  public enum Kind {
    /** It is jumped to. */
    PLACE,
    /** It is called, and returns with its result in the first argument register. */
    FUNCTION
  }
}
