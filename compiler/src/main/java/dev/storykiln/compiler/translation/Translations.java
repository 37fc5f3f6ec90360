package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.source.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Gives stories the translations that stand beside them. */
public final class Translations {
  public static final List<String> EXTENSIONS = List.of("xlf", "xliff");

  private Translations() {}

  /** Takes all the stories of the sources, since a file that none of them claims is reported. */
  public static List<StoryIr> attach(
      List<StoryIr> stories, List<Path> sources, Diagnostics diagnostics) {
    TranslationFinder finder = new TranslationFinder(stories, diagnostics);
    List<StoryIr> translated = new ArrayList<>();
    for (StoryIr story : stories) {
      List<Translation> translations = new ArrayList<>();
      for (TranslationFinder.TranslationFile found : finder.of(story)) {
        found
            .content()
            .flatMap(file -> Xliff.parse(file, diagnostics))
            .map(document -> translation(story, found.locale(), document, diagnostics))
            .ifPresent(translations::add);
      }
      translated.add(story.withTranslations(List.copyOf(translations)));
    }
    finder.warnOfUnclaimed(sources);
    return List.copyOf(translated);
  }

  /** The files outside a source folder that may be translations of it, if it is itself a story. */
  public static List<Path> beside(Path folder) {
    return new Companions(EXTENSIONS, new Diagnostics()).in(Companions.parent(folder));
  }

  private static Translation translation(
      StoryIr story, Locale locale, Xliff document, Diagnostics diagnostics) {
    List<Text> texts = Translatable.of(story, document);
    Matching matching = new Matching(texts, document.units);
    ShownValues values = new ShownValues(story, diagnostics);
    MessageChecks messages = new MessageChecks(story, locale, diagnostics);
    Map<Integer, String> shown = new TreeMap<>();
    for (Text text : texts) {
      Matching.Pairing match = matching.of(text);
      if (match == null || !match.isShown()) {
        continue;
      }
      shown.put(text.index(), match.unit().target);
      if (messages.check(text, match.unit()) && !text.verbatim()) {
        values.check(text.source(), match.unit());
      }
    }
    return new Translation(locale, Collections.unmodifiableMap(shown), document.sourceLanguage());
  }
}
