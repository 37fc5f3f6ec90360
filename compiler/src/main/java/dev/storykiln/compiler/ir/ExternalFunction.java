package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function that the story expects of the game. Where a parameter or the result is a {@link
 * ValueType#LONG}, its argument register holds one, whatever that register's own types.
 *
 * @param parameterTypes all that each parameter may be given
 * @param required whether the story cannot do without its answer, since it has no fallback
 * @param resultTypes all that it may give; with only {@link ValueType#NOTHING}, its answer is
 *     ignored
 * @param result the integers that it is declared to give, or null if it has no such range
 */
public record ExternalFunction(
    int index,
    String name,
    List<String> parameters,
    List<Set<ValueType>> parameterTypes,
    boolean required,
    Set<ValueType> resultTypes,
    @Nullable Range result,
    Span span) {}
