package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.translation.Xml.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A translation's file, brought up to date with its story but not yet written.
 *
 * @param changed whether the file lacks this content
 * @param toReview how many translations are held back until someone reviews them
 * @param removed how many units are kept although their text has left the story
 */
public record Extraction(
    Path file, String content, boolean changed, Coverage coverage, int toReview, int removed) {

  /**
   * One for each story and locale; with no locales, one for each translation that there is.
   *
   * @param stories all that the sources hold
   * @param from the stories' own language, for a new file
   * @throws IOException if a file is there that cannot be read, and so must not be replaced
   */
  public static List<Extraction> of(List<StoryIr> stories, List<Locale> locales, Locale from)
      throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    TranslationFinder finder = new TranslationFinder(stories, diagnostics);
    List<Extraction> all = new ArrayList<>();
    for (StoryIr story : stories) {
      Map<Locale, TranslationFinder.TranslationFile> existing = new LinkedHashMap<>();
      finder.of(story).forEach(found -> existing.put(found.locale(), found));
      for (Locale locale : locales.isEmpty() ? existing.keySet() : new LinkedHashSet<>(locales)) {
        TranslationFinder.TranslationFile found = existing.get(locale);
        Path file = found == null || found.file() == null ? newFile(story, locale) : found.file();
        Optional<SourceFile> old = found == null ? Optional.empty() : found.content();
        Xliff document = old.flatMap(text -> Xliff.parse(text, diagnostics)).orElseGet(Xliff::new);
        String before = Files.exists(file) ? old.map(SourceFile::text).orElse("") : "";
        all.add(merge(story, document, from, locale, file, before));
      }
    }
    for (Diagnostic fault : diagnostics.sorted()) {
      if (fault.isError()) {
        throw new IOException(fault.span() + ": " + fault.message());
      }
    }
    return all;
  }

  private static Path newFile(StoryIr story, Locale locale) throws IOException {
    Path file =
        Companions.home(story)
            .resolve(Companions.stem(story.id()) + "." + locale.toLanguageTag() + ".xlf");
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new IOException(file + " is in the way");
    }
    return file;
  }

  private static Extraction merge(
      StoryIr story, Xliff document, Locale from, Locale to, Path file, String before) {
    List<Text> texts = Translatable.of(story, document);
    Matching matching = new Matching(texts, document.units);
    matching.pairRewritten();
    TranslatorContext translatorContext = new TranslatorContext(story);
    List<Element> units = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    int translated = 0;
    int toReview = 0;
    for (Text text : texts) {
      Matching.Pairing match = matching.of(text);
      if (match == null) {
        match = new Matching.Pairing(Unit.of(text, translatorContext), true);
      }
      translated += match.isShown() ? 1 : 0;
      toReview += match.isShown() || match.unit().target.isEmpty() ? 0 : 1;
      units.add(match.unit().moveTo(text, translatorContext, !match.sure()));
      ids.add(text.key());
    }
    matching.spare().stream().filter(Unit::holdsWork).forEach(unit -> units.add(unit.retire(ids)));
    String content = document.write(story, from, to, units);
    Coverage coverage = new Coverage(story.id(), to, translated, texts.size());
    return new Extraction(
        file, content, !content.equals(before), coverage, toReview, units.size() - texts.size());
  }

  /** What to tell the author once the file is written. */
  public String summary() {
    return (changed ? "Wrote " : "Kept ")
        + (file + "; " + coverage)
        + (toReview == 0 ? "" : ", " + toReview + " to review")
        + (removed == 0 ? "" : ", " + removed + " kept for removed text");
  }
}
