package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Finds the translations of stories, by the names of their files. */
final class TranslationFinder {

  /**
   * One translation.
   *
   * @param file null if it is inside a zip
   * @param content empty if it cannot be read, which has then been reported
   */
  record TranslationFile(Locale locale, @Nullable Path file, Optional<SourceFile> content) {}

  private final Diagnostics diagnostics;
  private final Companions companions;
  private final Map<Path, Integer> storiesPerFile = new HashMap<>();
  private final Set<Path> claimed = new HashSet<>();
  private final List<Path> misnamed = new ArrayList<>();

  TranslationFinder(List<StoryIr> stories, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    companions = new Companions(Translations.EXTENSIONS, diagnostics);
    stories.forEach(story -> storiesPerFile.merge(story.about().origin(), 1, Integer::sum));
  }

  /** In order of language tag. A file beside a zip takes the place of one inside it. */
  Collection<TranslationFile> of(StoryIr story) {
    Map<String, TranslationFile> found = new TreeMap<>();
    for (Path file : companions.near(story)) {
      String name = FileNames.baseName(file);
      if (isNamedFor(story, file, name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
        Locale locale = locale(name);
        if (locale == null) {
          misnamed.add(file);
        } else {
          claimed.add(Companions.identity(file));
          add(found, new TranslationFile(locale, file, SourceFile.read(file, diagnostics)));
        }
      } else if (name.startsWith(FileNames.baseName(story.about().origin()) + ".")
          && storiesPerFile.getOrDefault(story.about().origin(), 0) > 1) {
        misnamed.add(file);
      }
    }
    Path origin = story.about().origin();
    if (Archive.isZip(origin)) {
      inZip(origin).forEach(found::putIfAbsent);
    }
    return found.values();
  }

  private boolean isNamedFor(StoryIr story, Path file, String name) {
    Path origin = story.about().origin();
    boolean atHome = Companions.parent(file).equals(Companions.home(story));
    boolean alone = storiesPerFile.getOrDefault(origin, 0) == 1;
    return name.equals(Companions.stem(story.id()))
        || (atHome
            && alone
            && (Files.isDirectory(origin) || name.equals(FileNames.baseName(origin))));
  }

  private static @Nullable Locale locale(String baseName) {
    try {
      return LanguageTags.parse(baseName.substring(baseName.lastIndexOf('.') + 1));
    } catch (IllegalArgumentException notATag) {
      return null;
    }
  }

  private void add(Map<String, TranslationFile> found, TranslationFile next) {
    String tag = next.locale().toLanguageTag();
    TranslationFile first = found.putIfAbsent(tag, next);
    if (first != null && first.content().isPresent() && next.content().isPresent()) {
      diagnostics.add(
          Diagnostic.duplicate(
              "translation",
              tag,
              next.content().get().span(0, 0),
              first.content().get().span(0, 0)));
    }
  }

  /** The story has been read from it, so it is whole and within the limits on zips. */
  private Map<String, TranslationFile> inZip(Path file) {
    Map<String, TranslationFile> found = new TreeMap<>();
    try (Archive archive = new Archive(file)) {
      for (Map.Entry<String, ZipEntry> entry : archive.entries().entrySet()) {
        String name = entry.getKey().substring(entry.getKey().lastIndexOf('/') + 1);
        if (Translations.EXTENSIONS.contains(FileNames.extension(name))) {
          String path = file + "/" + entry.getKey();
          Locale locale = locale(name.substring(0, name.lastIndexOf('.')));
          if (locale == null) {
            warnOfName(path);
          } else {
            add(
                found,
                new TranslationFile(
                    locale, null, archive.text(entry.getValue(), path, path, diagnostics)));
          }
        }
      }
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    } catch (IOException e) {
      diagnostics.add(Diagnostic.unreadable(file.toString(), e));
    }
    return found;
  }

  /** Call it once every story has claimed its files. */
  void warnOfUnclaimed(List<Path> sources) {
    misnamed.addAll(companions.under(sources));
    for (Path file : misnamed) {
      if (claimed.add(Companions.identity(file))) {
        warnOfName(file.toString());
      }
    }
  }

  private void warnOfName(String path) {
    diagnostics.add(
        Diagnostic.warning(Span.ofFile(path), "this file is ignored: it translates no story")
            .withHelp(
                "put it beside its story, and name it ID.LOCALE.xlf, as in cellar.pt-BR.xlf"));
  }
}
