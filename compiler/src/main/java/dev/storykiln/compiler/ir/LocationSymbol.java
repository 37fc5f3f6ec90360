package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Span;
import java.util.List;

/**
 * A place that a screen can be in.
 *
 * @param image the name of an asset, an id for the game to interpret, or empty
 */
public record LocationSymbol(
    int index, String id, Text title, String image, List<String> tags, Span span) {}
