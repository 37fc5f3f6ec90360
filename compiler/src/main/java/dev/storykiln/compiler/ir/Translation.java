package dev.storykiln.compiler.ir;

import java.util.Locale;
import java.util.Map;

/**
 * A story's text in another locale.
 *
 * @param texts by {@link Text#index}; what is missing falls back along the locale's chain
 */
public record Translation(Locale locale, Map<Integer, String> texts) {}
