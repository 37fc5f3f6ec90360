package dev.storykiln.runtime.table;

/** Where a story's tables come from: numbered strings, each loaded when it is first needed. */
public interface PageSource {
  /** A page of a table holds the cells of this many entries. */
  int ENTRIES = 128;

  String page(int number);
}
