package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.spi.LanguageMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Holds a release to a least share of translated text. */
public final class RequiredCoverage {
  private RequiredCoverage() {}

  /**
   * An error for each story that falls short in a locale that any of the stories has. It counts
   * what a player would read, so a regional translation may lean on a general one.
   *
   * @throws IllegalArgumentException with a message for the user, if it is no percentage
   */
  public static List<Diagnostic> shortfalls(List<StoryIr> stories, int percent) {
    if (percent < 0 || percent > 100) {
      throw new IllegalArgumentException("a coverage is from 0 to 100 percent, not " + percent);
    }
    Set<String> locales = new TreeSet<>();
    stories.forEach(story -> locales.addAll(List.of(tags(story))));
    List<Diagnostic> shortfalls = new ArrayList<>();
    for (StoryIr story : percent == 0 ? List.<StoryIr>of() : stories) {
      for (String locale : locales) {
        Map<Integer, String> shown = shownIn(story, locale);
        List<Text> texts = Translatable.of(story, shown.values());
        List<Text> missing =
            texts.stream().filter(text -> !shown.containsKey(text.index())).toList();
        Coverage coverage =
            new Coverage(
                story.id(),
                Locale.forLanguageTag(locale),
                texts.size() - missing.size(),
                texts.size());
        if (coverage.percent() < percent) {
          shortfalls.add(
              Diagnostic.error(
                      missing.get(0).span(), coverage + ", but " + percent + "% is required")
                  .withHelp(
                      "this is the first text that is missing or held back; extract puts them"
                          + " all in the translation's file"));
        }
      }
    }
    return shortfalls;
  }

  private static String[] tags(StoryIr story) {
    return story.translations().stream()
        .map(translation -> translation.locale().toLanguageTag())
        .toArray(String[]::new);
  }

  private static Map<Integer, String> shownIn(StoryIr story, String locale) {
    String[] tags = tags(story);
    int nearest = LanguageMatcher.nearest(locale, tags);
    Map<Integer, String> shown = new HashMap<>();
    if (nearest >= 0) {
      for (int index : LanguageMatcher.chain(tags[nearest], tags)) {
        Translation translation = story.translations().get(index);
        translation.texts().forEach(shown::putIfAbsent);
      }
    }
    return shown;
  }
}
