package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.table.ByteReader;
import dev.storykiln.runtime.table.Row;
import dev.storykiln.runtime.table.Tables;
import dev.storykiln.runtime.table.Texts;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A story's {@link Anchor}s, by which saves of format 1 find their way, and their indexes. */
final class Format1Anchors {
  final int firstVariable;
  final int firstProperty;
  final int entryCount;

  /** Old and new names, in turns. */
  final List<String> renames;

  /** A slot is a word times 64, plus a bit. */
  final Format1Index slots = new Format1Index();

  final Format1Index entries = new Format1Index();
  private final Texts entryAnchors;

  Format1Anchors(Tables tables) {
    // A story that format 1 could not have held has none.
    ByteReader.require(tables.header.anchorPage() > 0);
    entryCount = tables.header.entryCount;
    Row facts = new Row(tables.pages.page(tables.header.anchorPage()));
    firstVariable = facts.index(Anchor.FIRST_VARIABLE);
    firstProperty = facts.index(Anchor.FIRST_PROPERTY);
    renames = facts.texts(Anchor.RENAMES);
    entryAnchors = new Texts(tables.pages, "", facts.index(Anchor.ENTRY_PAGE), entryCount);
    int wordCount = tables.header.startingWords().length;
    for (int word = 0; word < wordCount; word += Anchor.GROUP_WORDS) {
      String group = tables.pages.page(facts.index(Anchor.GROUP_PAGE) + word / Anchor.GROUP_WORDS);
      for (Map.Entry<Integer, String> slot : bySlot(group, word, firstVariable).entrySet()) {
        slots.add(slot.getValue(), slot.getKey());
      }
    }
    for (int entry = 0; entry < entryCount; entry++) {
      if (!entry(entry).isEmpty()) {
        entries.add(entry(entry), entry);
      }
    }
  }

  String entry(int number) {
    return Objects.requireNonNull(entryAnchors.plain(number));
  }

  /** A group has an anchor for each bit of a word of flags, and one for each other word. */
  static Map<Integer, String> bySlot(String group, int firstWord, int firstVariable) {
    Map<Integer, String> bySlot = new TreeMap<>();
    int slot = firstWord * Long.SIZE;
    List<String> anchors = Format1Index.split(group, Anchor.SEPARATOR);
    ByteReader.require(anchors.size() <= Anchor.GROUP_WORDS * Long.SIZE);
    for (String anchor : anchors) {
      if (!anchor.isEmpty()) {
        bySlot.put(slot, anchor);
      }
      slot += slot / Long.SIZE < firstVariable ? 1 : Long.SIZE;
    }
    return bySlot;
  }
}
