package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How much of a story one translation covers, by itself. */
public record Coverage(String story, Locale locale, int translated, int total) {
  /** One for each of the story's translations. */
  public static List<Coverage> of(StoryIr story) {
    List<Coverage> all = new ArrayList<>();
    for (Translation translation : story.translations()) {
      List<Text> texts = Translatable.of(story, translation.texts().values());
      long translated =
          texts.stream().map(Text::index).filter(translation.texts()::containsKey).count();
      all.add(new Coverage(story.id(), translation.locale(), (int) translated, texts.size()));
    }
    return all;
  }

  /** Rounded down, so that only a whole translation has 100. */
  long percent() {
    return total == 0 ? 100 : 100L * translated / total;
  }

  @Override
  public String toString() {
    return (story + " in " + locale.toLanguageTag() + ": ")
        + (translated + " of " + total + " texts translated (" + percent() + "%)");
  }
}
