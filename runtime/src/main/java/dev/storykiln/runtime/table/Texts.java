package dev.storykiln.runtime.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text of every entry in one language. */
public final class Texts {
  /** A cell that starts with this holds the row of a {@link TextPattern} after it. */
  public static final String PATTERN = "$";

  /** How far before a translation's first page its other two stand. */
  private static final int CAPTIONS_BEFORE = 1;

  private static final int WORDLESS_BEFORE = 2;

  /** Empty for the story as written. */
  public final String language;

  private final PageSource pages;
  private final int firstPage;
  private final String[] plain;
  private final TextPattern[] patterns;
  private final String[] tidy;
  private @Nullable LineCache cache;
  private volatile @Nullable List<String> captions;
  private volatile @Nullable Map<Integer, TextPattern> wordless;

  public Texts(PageSource pages, String language, int firstPage, int entries) {
    this.pages = pages;
    this.language = language;
    this.firstPage = firstPage;
    this.plain = new String[entries];
    this.patterns = new TextPattern[entries];
    this.tidy = new String[entries];
  }

  /** The finished text, or null if it is a {@link #pattern}. */
  public @Nullable String plain(int entry) {
    String text = plain[entry];
    if (text == null && patterns[entry] == null) {
      load(entry / PageSource.ENTRIES);
      return plain[entry];
    }
    return text;
  }

  /** The text of an entry that is known to have no gaps. */
  public String phrase(int entry) {
    String text = plain(entry);
    return text != null ? text : patterns[entry].literals[0];
  }

  /** A phrase as a line of its own, or null if it is a pattern. */
  public @Nullable String line(int entry) {
    String line = tidy[entry];
    if (line == null && plain(entry) != null) {
      line = Spaces.collapse(phrase(entry));
      tidy[entry] = line;
    }
    return line;
  }

  /** A translation's names for the items of lists, then its title and its description. */
  public List<String> captions() {
    List<String> known = captions;
    if (known == null) {
      known = Arrays.asList(Packing.unpack(pages.page(firstPage - CAPTIONS_BEFORE)));
      captions = known;
    }
    return known;
  }

  /** The story's title in a translation. */
  public String title() {
    return captions().get(captions().size() - 2);
  }

  public String description() {
    return captions().get(captions().size() - 1);
  }

  /** The translation of the line with a stamp, which has no phrase to hold it. */
  public @Nullable TextPattern wordless(int stamp) {
    Map<Integer, TextPattern> known = wordless;
    if (known == null) {
      known = new HashMap<>();
      for (Row row : Row.listed(pages.page(firstPage - WORDLESS_BEFORE))) {
        known.put(row.index(TextPattern.SLOT), new TextPattern(row));
      }
      wordless = known;
    }
    return known.get(stamp);
  }

  public LineCache cache() {
    LineCache known = cache;
    if (known == null) {
      known = new LineCache();
      cache = known;
    }
    return known;
  }

  public TextPattern pattern(int entry) {
    if (patterns[entry] == null) {
      load(entry / PageSource.ENTRIES);
    }
    return patterns[entry];
  }

  private void load(int page) {
    int entry = page * PageSource.ENTRIES;
    for (String cell : Packing.unpack(pages.page(firstPage + page))) {
      if (cell.startsWith(PATTERN)) {
        patterns[entry++] = new TextPattern(new Row(cell.substring(PATTERN.length())));
      } else {
        plain[entry++] = cell;
      }
    }
  }
}
