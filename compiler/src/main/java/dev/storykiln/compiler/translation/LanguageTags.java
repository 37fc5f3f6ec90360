package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.source.Diagnostic;
import java.util.IllformedLocaleException;
import java.util.Locale;

/** Reads a locale as people type it. */
public final class LanguageTags {
  private LanguageTags() {}

  /**
   * Takes {@code pt-BR} or {@code pt_BR}, in any case.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Locale parse(String tag) {
    String fault = Diagnostic.quote(tag) + " is not a language tag, such as fr or pt-BR";
    try {
      Locale locale = new Locale.Builder().setLanguageTag(tag.strip().replace('_', '-')).build();
      if (locale.getLanguage().isEmpty() || locale.getLanguage().length() > 3) {
        throw new IllegalArgumentException(fault);
      }
      return locale.stripExtensions();
    } catch (IllformedLocaleException e) {
      throw new IllegalArgumentException(fault, e);
    }
  }
}
