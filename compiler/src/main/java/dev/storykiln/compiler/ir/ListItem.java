package dev.storykiln.compiler.ir;

import java.util.Comparator;

/** A named number in one of a story's lists. */
public record ListItem(String list, String name, int value) {
  /** The order in which a set of items is printed. */
  public static final Comparator<ListItem> ORDER =
      Comparator.comparingInt(ListItem::value)
          .thenComparing(ListItem::list, String.CASE_INSENSITIVE_ORDER);

  @Override
  public String toString() {
    return list + "." + name;
  }
}
