package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;

/**
 * Words for the player.
 *
 * @param key names it for translators; unique in the story
 * @param source a {@link Template}, unless it is {@code verbatim}
 * @param place the id of the location that it belongs to, or empty
 * @param speaker the id of the character who says it, or empty
 * @param verbatim whether {@code $} means nothing in it, as in the value of a {@link Property} or a
 *     {@link Datum.Phrase}
 */
public record Text(
    int index,
    String key,
    String source,
    String place,
    String speaker,
    boolean verbatim,
    Span span) {}
