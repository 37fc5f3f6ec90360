package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.LanguageMatcher;
import dev.storykiln.runtime.spi.Packing;
import dev.storykiln.runtime.spi.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A loaded story's tables. Pages 0 to 3 hold the header, the symbols, the source files and what
 * saves need to know; then come the entries, their anchors, the text as written, each translation,
 * and the anchors of the state.
 *
 * <p>The caches are filled without locks: all that goes into them has only final fields.
 */
final class Book {
  private static final int FIRST_ENTRY_PAGE = 4;

  final Story story;
  final Program program;
  final String format;
  final String treasureTotal;
  final boolean hasExternals;
  final long[] startingWords;
  final Texts written;

  /** Entries, held as objects so that a first screen need not load their class. */
  private final Object[] entries;

  private final String[] languageTags;
  private final Texts[] translations;
  private @Nullable Symbols symbols;
  private @Nullable Anchors anchors;
  private volatile @Nullable Game opening;

  Book(Story story, Program program) {
    this.story = story;
    this.program = program;
    String[] header = page(0);
    format = header[0];
    treasureTotal = header[1];
    entries = new Object[Integer.parseInt(header[2])];
    startingWords = new long[Integer.parseInt(header[3])];
    String[] starts = Packing.unpack(header[4]);
    for (int i = 0; i < starts.length; i += 2) {
      startingWords[Integer.parseInt(starts[i])] = Long.parseLong(starts[i + 1]);
    }
    languageTags = Packing.unpack(header[5]);
    hasExternals = Boolean.parseBoolean(header[6]);
    translations = new Texts[languageTags.length];
    written = texts(Locale.ROOT, 2);
  }

  String[] page(int number) {
    return Packing.unpack(program.page(number));
  }

  private int firstPage(int table) {
    return FIRST_ENTRY_PAGE
        + table * ((entries.length + Program.PAGE_ENTRIES - 1) / Program.PAGE_ENTRIES);
  }

  private Texts texts(Locale locale, int table) {
    return new Texts(this, locale, firstPage(table), entries.length);
  }

  Anchors anchors() {
    Anchors loaded = anchors;
    if (loaded == null) {
      loaded =
          new Anchors(
              this, texts(Locale.ROOT, 1), entries.length, firstPage(3 + translations.length));
      anchors = loaded;
    }
    return loaded;
  }

  /** An opening that rolls no dice is the same for everyone, so it is run once and copied. */
  Game start(long seed) {
    Game first = opening;
    if (first != null) {
      return first.copyWithDice(seed);
    }
    Game game = Game.open(this, seed);
    if (game.dice == seed) {
      opening = game.copyWithDice(seed);
    }
    return game;
  }

  Entry entry(int number) {
    Object entry = entries[number];
    if (entry == null) {
      int page = number / Program.PAGE_ENTRIES;
      String[] cells = page(FIRST_ENTRY_PAGE + page);
      for (int i = 0; i < cells.length; i++) {
        entries[page * Program.PAGE_ENTRIES + i] = new Entry(cells[i]);
      }
      entry = entries[number];
    }
    return (Entry) entry;
  }

  Symbols symbols() {
    Symbols loaded = symbols;
    if (loaded == null) {
      loaded = new Symbols(page(1), startingWords.length);
      symbols = loaded;
    }
    return loaded;
  }

  /** Turns a line that is counted through all files into {@code file:line}. */
  String position(int site) {
    String[] files = page(2);
    int file = files.length - 2;
    while (file > 0 && Integer.parseInt(files[file + 1]) >= site) {
      file -= 2;
    }
    return files[file] + ":" + (site - Integer.parseInt(files[file + 1]));
  }

  List<Locale> locales() {
    List<Locale> locales = new ArrayList<>();
    for (String tag : languageTags) {
      locales.add(Locale.forLanguageTag(tag));
    }
    return List.copyOf(locales);
  }

  Texts nearest(Locale wanted) {
    int index = LanguageMatcher.nearest(wanted.toLanguageTag(), languageTags);
    if (index < 0) {
      return written;
    }
    Texts texts = translations[index];
    if (texts == null) {
      texts = texts(Locale.forLanguageTag(languageTags[index]), 3 + index);
      translations[index] = texts;
    }
    return texts;
  }
}
