package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One story's tables, which all of its playthroughs share. The caches are filled without locks: all
 * that goes into them is reached through final fields, or is published through a volatile one.
 */
public final class Tables {
  /** Stands for the menu of a screen that has not reached one. */
  public static final int NOWHERE = -1;

  public final StoryHeader header;
  public final Texts written;

  /** False if no choice has tags in its row, which then need not be loaded to tell so. */
  public final boolean hasChoiceTags;

  public final PageSource pages;

  /** Each is null, packed text, or the row that was read from that. */
  private final Object[] rows;

  private final Texts[] translations;
  private @Nullable Symbols symbols;
  private @Nullable ListTable lists;
  private @Nullable Texts ids;
  private volatile @Nullable Map<String, Integer> entryPoints;

  public Tables(PageSource pages) {
    this.pages = pages;
    header = new StoryHeader(new Row(pages.page(StoryHeader.PAGE)));
    rows = new Object[header.entryCount];
    hasChoiceTags = header.row.number(StoryHeader.TAGGED_CHOICES) > 0;
    long[] textPages = header.row.numbers(StoryHeader.TEXT_PAGES);
    written = new Texts(pages, "", (int) textPages[0], rows.length);
    translations = new Texts[textPages.length - 1];
  }

  public MenuRow menu(int entry) {
    Object row = entry == NOWHERE ? new MenuRow(new Row("")) : row(entry);
    return (MenuRow)
        (row instanceof String ? keep(entry, new MenuRow(new Row((String) row))) : row);
  }

  public ChoiceRow choice(int entry) {
    Object row = row(entry);
    return (ChoiceRow)
        (row instanceof String ? keep(entry, new ChoiceRow(new Row((String) row))) : row);
  }

  public LineRow line(int entry) {
    Object row = row(entry);
    return (LineRow)
        (row instanceof String ? keep(entry, new LineRow(new Row((String) row))) : row);
  }

  public EntryPointRow entryPoint(int entry) {
    Object row = row(entry);
    return (EntryPointRow)
        (row instanceof String ? keep(entry, new EntryPointRow(new Row((String) row))) : row);
  }

  private Object row(int entry) {
    Object row = rows[entry];
    if (row != null) {
      return row;
    }
    int page = entry / PageSource.ENTRIES;
    String[] cells = Packing.unpack(pages.page(header.row.index(StoryHeader.ROW_PAGE) + page));
    for (int i = 0; i < cells.length; i++) {
      rows[page * PageSource.ENTRIES + i] = cells[i];
    }
    return cells[entry % PageSource.ENTRIES];
  }

  private Object keep(int entry, Object row) {
    rows[entry] = row;
    return row;
  }

  /** The entries of the entry points, by name. */
  public Map<String, Integer> entryPoints() {
    Map<String, Integer> loaded = entryPoints;
    if (loaded == null) {
      loaded = new LinkedHashMap<>();
      int first = header.row.index(StoryHeader.FIRST_ENTRY_POINT);
      int end = first + header.row.index(StoryHeader.ENTRY_POINT_COUNT);
      for (int entry = first; entry < end; entry++) {
        loaded.put(entryPoint(entry).name, entry);
      }
      entryPoints = loaded;
    }
    return loaded;
  }

  public Symbols symbols() {
    Symbols loaded = symbols;
    if (loaded == null) {
      loaded = new Symbols(rowAt(StoryHeader.SYMBOL_PAGE));
      symbols = loaded;
    }
    return loaded;
  }

  public ListTable lists() {
    ListTable loaded = lists;
    if (loaded == null) {
      loaded = new ListTable(rowAt(StoryHeader.LIST_PAGE));
      lists = loaded;
    }
    return loaded;
  }

  /** The id of the line that each entry is, or is a phrase of. */
  public Texts ids() {
    Texts loaded = ids;
    if (loaded == null) {
      loaded = new Texts(pages, "", header.row.index(StoryHeader.ID_PAGE), rows.length);
      ids = loaded;
    }
    return loaded;
  }

  public SourceMap sourceMap() {
    return new SourceMap(rowAt(StoryHeader.FILE_PAGE));
  }

  private Row rowAt(int column) {
    return new Row(pages.page(header.row.index(column)));
  }

  /** The tags of the translations. */
  public List<String> languages() {
    return header.row.texts(StoryHeader.LANGUAGES);
  }

  /** The text that best suits a reader, which may be the story as written. */
  public Texts nearest(String language) {
    List<String> tags = new ArrayList<>(languages());
    if (!header.row.text(StoryHeader.SOURCE_LANGUAGE).isEmpty()) {
      tags.add(header.row.text(StoryHeader.SOURCE_LANGUAGE));
    }
    int index = LanguageMatcher.nearest(language, tags.toArray(new String[0]));
    if (index < 0 || index == translations.length) {
      return written;
    }
    Texts texts = translations[index];
    if (texts == null) {
      int firstPage = (int) header.row.numbers(StoryHeader.TEXT_PAGES)[index + 1];
      texts = new Texts(pages, tags.get(index), firstPage, rows.length);
      translations[index] = texts;
    }
    return texts;
  }
}
