package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function that the story expects of the game.
 *
 * @param required whether the story cannot do without its answer, since it has no fallback
 * @param result the integers that it is declared to give, or null if it may give anything
 */
public record ExternalFunction(
    int index,
    String name,
    List<String> parameters,
    boolean required,
    @Nullable Range result,
    Span span) {}
