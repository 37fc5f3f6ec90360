package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Packing;
import dev.storykiln.runtime.spi.Program;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The text of every entry in one locale. A cell that starts with {@code $} is a template. */
final class Texts {
  final Book book;
  final Locale locale;

  private final int firstPage;
  private final String[] plain;

  /** Immutable lists of parts, which threads can share without a lock. */
  private final List<?>[] templates;

  Texts(Book book, Locale locale, int firstPage, int entries) {
    this.book = book;
    this.locale = locale;
    this.firstPage = firstPage;
    this.plain = new String[entries];
    this.templates = new List<?>[entries];
  }

  /** The finished text, or null if it is a {@link #template}. */
  @Nullable String plain(int entry) {
    String text = plain[entry];
    if (text == null && templates[entry] == null) {
      load(entry / Program.PAGE_ENTRIES);
      return plain[entry];
    }
    return text;
  }

  List<?> template(int entry) {
    return templates[entry];
  }

  private void load(int page) {
    int entry = page * Program.PAGE_ENTRIES;
    for (String cell : book.page(firstPage + page)) {
      if (cell.startsWith("$")) {
        templates[entry++] = List.of(Packing.unpack(cell.substring(1)));
      } else {
        plain[entry++] = cell;
      }
    }
  }
}
