package dev.storykiln.compiler.ir;

import java.util.Locale;
import java.util.Map;

/**
 * A story's text in another locale.
 *
 * @param texts by {@link Text#index}; what is missing falls back along the locale's chain
 * @param from the language that it says the story is written in, or {@link Locale#ROOT}
 */
public record Translation(Locale locale, Map<Integer, String> texts, Locale from) {
  public Translation(Locale locale, Map<Integer, String> texts) {
    this(locale, texts, Locale.ROOT);
  }
}
