package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Program;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The text of every entry in one locale. A cell that starts with {@code $} is a template. */
final class Texts {
  final Book book;
  final Locale locale;

  private final int firstPage;
  private final String[] plain;
  private final String[] templates;

  Texts(Book book, Locale locale, int firstPage, int entries) {
    this.book = book;
    this.locale = locale;
    this.firstPage = firstPage;
    this.plain = new String[entries];
    this.templates = new String[entries];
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

  String template(int entry) {
    return templates[entry];
  }

  private void load(int page) {
    int entry = page * Program.PAGE_ENTRIES;
    for (String cell : book.page(firstPage + page)) {
      if (cell.startsWith("$")) {
        templates[entry++] = cell.substring(1);
      } else {
        plain[entry++] = cell;
      }
    }
  }
}
