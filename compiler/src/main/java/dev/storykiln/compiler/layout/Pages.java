package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.spi.Packing;
import dev.storykiln.runtime.spi.Program;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tables that the runtime reads, a page at a time: the header, the symbols, the source
 * files, what saves need to know, the entries, their anchors, the text as written, each
 * translation, and the anchors of the state.
 */
public final class Pages {
  private static final int FIRST_ENTRY_PAGE = 4;
  private static final int ANCHORS = 1;
  private static final int WRITTEN = 2;

  private final Layout layout;
  private final Wording wording;
  private final StoryIr story;
  private final int pagesPerTable;
  private final int firstStatePage;
  private @Nullable SavePages savePages;

  public Pages(Layout layout, Wording wording) {
    this.layout = layout;
    this.wording = wording;
    this.story = layout.story();
    this.pagesPerTable = (layout.entryCount() + Program.PAGE_ENTRIES - 1) / Program.PAGE_ENTRIES;
    this.firstStatePage =
        FIRST_ENTRY_PAGE + pagesPerTable * (WRITTEN + 1 + story.translations().size());
  }

  public int count() {
    return firstStatePage + (layout.wordCount() + Anchor.GROUP_WORDS - 1) / Anchor.GROUP_WORDS;
  }

  public String page(int number) {
    if (number >= firstStatePage) {
      return savePages().group(number - firstStatePage);
    }
    return Packing.pack(
        switch (number) {
          case 0 -> header();
          case 1 -> new SymbolPage(layout).sections();
          case 2 -> files();
          case 3 -> savePages().facts();
          default -> tablePage(number - FIRST_ENTRY_PAGE);
        });
  }

  /** The interpreter needs these only if a game saves. */
  private synchronized SavePages savePages() {
    if (savePages == null) {
      savePages = new SavePages(layout);
    }
    return savePages;
  }

  private List<String> header() {
    long[] words = layout.startingWords();
    List<String> starts = new ArrayList<>();
    for (int word = 0; word < words.length; word++) {
      if (words[word] != 0) {
        starts.add(SymbolPage.numbers(word, words[word]));
      }
    }
    List<String> locales = new ArrayList<>();
    for (Translation translation : story.translations()) {
      locales.add(translation.locale().toLanguageTag());
    }
    About.Total total = story.about().treasureTotal();
    State state = story.state();
    return List.of(
        story.about().format(),
        total == null ? "" : Long.toString(total.amount()),
        Integer.toString(layout.entryCount()),
        Integer.toString(words.length),
        String.join("", starts),
        Packing.pack(locales),
        Boolean.toString(state.externalFlags().size() + state.externalVariables().size() > 0));
  }

  private List<String> files() {
    List<String> cells = new ArrayList<>();
    for (SourceFile file : story.files()) {
      cells.add(file.name());
      cells.add(Integer.toString(layout.linesBefore(file)));
    }
    return cells;
  }

  private List<String> tablePage(int number) {
    int table = number / pagesPerTable;
    List<Translation> chain =
        table <= WRITTEN
            ? List.of()
            : wording.chain(story.translations().get(table - WRITTEN - 1).locale());
    int first = number % pagesPerTable * Program.PAGE_ENTRIES;
    int end = Math.min(first + Program.PAGE_ENTRIES, layout.entryCount());
    if (table == ANCHORS) {
      return savePages().entries().subList(first, end);
    }
    List<String> cells = new ArrayList<>();
    for (int entry = first; entry < end; entry++) {
      EntryRow row = row(entry);
      if (table == 0) {
        cells.add(row.packed());
      } else {
        cells.add(row.text == null ? "" : wording.cell(row.text, chain));
      }
    }
    return cells;
  }

  private EntryRow row(int entry) {
    EntryRow row = new EntryRow();
    if (entry < story.menus().size()) {
      row.describe(story.menus().get(entry));
    } else if (entry < layout.firstCall()) {
      row.describe(layout.choice(entry));
    } else if (entry >= layout.firstNamedText()) {
      row.describe(layout.namedText(entry));
    } else if (entry >= layout.firstLine()) {
      row.describe(layout.line(entry), wording);
    }
    return row;
  }
}
