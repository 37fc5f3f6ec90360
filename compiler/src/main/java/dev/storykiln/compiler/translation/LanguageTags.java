package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.source.Diagnostic;
import java.util.IllformedLocaleException;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a locale as people type it. */
public final class LanguageTags {
  /** Those that BCP 47 lets a dialect's three letters follow, as in zh-yue. */
  private static final Pattern MACROLANGUAGES = Pattern.compile("ar|kok|lv|ms|sgn|sw|uz|zh");

  private LanguageTags() {}

  /**
   * Takes {@code pt-BR} in any case, gettext's {@code pt_BR} and {@code sr@latin}, and Android's
   * {@code pt-rBR} and {@code b+sr+Latn}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Locale parse(String tag) {
    String fault = Diagnostic.quote(tag) + " is not a language tag, such as fr or pt-BR";
    String standard =
        tag.strip()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^b\\+", "")
            .replaceAll("[_+]", "-")
            .replaceFirst("^([a-z]{2,3})-r([a-z]{2}|\\d{3})$", "$1-$2")
            .replaceFirst("^([a-z]{2,3})(.*)@latin$", "$1-latn$2")
            .replaceFirst("^([a-z]{2,3})(.*)@cyrillic$", "$1-cyrl$2");
    // Java would read fr-FRA as a language called fra.
    if (standard.matches("[a-z]{2,3}-[a-z]{3}(-.*)?")
        && !MACROLANGUAGES.matcher(standard.substring(0, standard.indexOf('-'))).matches()) {
      throw new IllegalArgumentException(fault);
    }
    try {
      Locale locale = new Locale.Builder().setLanguageTag(standard).build();
      if (locale.getLanguage().isEmpty() || locale.getLanguage().length() > 3) {
        throw new IllegalArgumentException(fault);
      }
      return locale.stripExtensions();
    } catch (IllformedLocaleException e) {
      throw new IllegalArgumentException(fault, e);
    }
  }
}
