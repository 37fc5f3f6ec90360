package dev.storykiln.runtime;

import org.jspecify.annotations.Nullable;

/** An item of one of a story's lists. Two are equal if their lists and names are. */
public final class Item {
  private final String list;
  private final String name;
  private final int value;

  /** For a story's facade, which has a constant for each. */
  public Item(String list, String name, int value) {
    this.list = list;
    this.name = name;
    this.value = value;
  }

  public String list() {
    return list;
  }

  public String name() {
    return name;
  }

  public int value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Item
        && list.equals(((Item) other).list)
        && name.equals(((Item) other).name);
  }

  @Override
  public int hashCode() {
    return list.hashCode() * 31 + name.hashCode();
  }

  /** Such as {@code colours.red}. */
  @Override
  public String toString() {
    return list + "." + name;
  }
}
