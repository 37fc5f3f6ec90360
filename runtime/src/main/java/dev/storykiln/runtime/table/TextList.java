package dev.storykiln.runtime.table;

import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * A list of strings that cannot be changed. All tags come in this one class, even where there are
 * none, so that the JIT compiler can inline a game's calls on them.
 */
public final class TextList extends AbstractList<String> implements RandomAccess {
  public static final TextList EMPTY = new TextList(new String[0]);

  private final String[] texts;
  private final int size;

  private TextList(String[] texts) {
    this.texts = texts;
    this.size = texts.length;
  }

  /** Keeps the array, which the caller must not change. */
  public static TextList of(String[] texts) {
    return texts.length == 0 ? EMPTY : new TextList(texts);
  }

  @Override
  public String get(int index) {
    return texts[index];
  }

  @Override
  public int size() {
    return size;
  }
}
