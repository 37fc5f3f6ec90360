package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.LineCache;
import dev.storykiln.runtime.table.LineCache.Line;
import dev.storykiln.runtime.table.Spaces;
import dev.storykiln.runtime.table.TextList;
import dev.storykiln.runtime.table.TextPattern;
import dev.storykiln.runtime.table.Texts;
import java.util.ArrayList;
import java.util.List;

/** Turns a run of pieces into text and tags, by way of the story's {@link LineCache}. */
public final class LineBuilder {
  /** Ends the key of a choice, whose spaces are kept where a line's collapse. */
  private static final long CHOICE = Word.of(Word.LINE, -1);

  private final Memory memory;
  private final WordList key = new WordList();

  /** Set if the line that is being built is translated by the state, which no key could follow. */
  boolean readState;

  LineBuilder(Memory memory) {
    this.memory = memory;
  }

  public Line line(long[] pieces, int from, int to) {
    Line known = memory.texts.cache().find(pieces, from, to);
    return known != null ? known : compose(pieces, from, to, false);
  }

  /** The text of an entry with gaps. The values that it recorded are below an index. */
  public String filled(int entry, long[] values, int end) {
    TextPattern pattern = memory.texts.pattern(entry);
    startKey();
    key.add(Word.of(Word.LINE, entry));
    boolean shareable = pattern.steps.length == 0;
    for (int gap = 0; shareable && gap < pattern.sources.length; gap++) {
      long value = memory.valueOf(pattern, gap, values, end);
      key.add(value);
      shareable = !Word.isHandle(value);
    }
    if (!shareable) {
      return fill(pattern, values, end);
    }
    LineCache cache = memory.texts.cache();
    Line known = cache.find(key.words, 0, key.size);
    return known != null
        ? known.text
        : keep(cache, true, fill(pattern, values, end), TextList.EMPTY).text;
  }

  public String fill(TextPattern pattern, long[] values, int end) {
    StringBuilder text = new StringBuilder(pattern.usualLength).append(pattern.literals[0]);
    if (pattern.steps.length > 0) {
      return new Translator(memory, text, values, 0, end, null).fill(pattern);
    }
    for (int i = 0; i < pattern.sources.length; i++) {
      memory.append(text, pattern, i, values, end, memory.texts);
      text.append(pattern.literals[i + 1]);
    }
    return text.toString();
  }

  /** Takes a string that is in the heap. */
  public Line choice(long string) {
    Heap.Cell cell = memory.heap().cell(string);
    return cell.isPlainText()
        ? compose(new long[] {string}, 0, 1, true)
        : compose(cell.words, 0, cell.length, true);
  }

  private Line compose(long[] pieces, int from, int to, boolean choice) {
    startKey();
    boolean shareable = addToKey(pieces, from, to);
    if (choice) {
      key.add(CHOICE);
    }
    LineCache cache = memory.texts.cache();
    Line known = shareable ? cache.find(key.words, 0, key.size) : null;
    if (known != null) {
      return known;
    }
    String text = joined(pieces, from, to, memory.texts);
    return keep(
        cache,
        shareable,
        choice ? Spaces.trim(text) : Spaces.collapse(text),
        tags(pieces, from, to, choice));
  }

  private void startKey() {
    key.size = 0;
    readState = false;
  }

  private Line keep(LineCache cache, boolean shareable, String text, List<String> tags) {
    return cache.add(key.words, 0, shareable && !readState ? key.size : 0, text, tags);
  }

  /** Spells out what handles stand for. False for plain text, which is one player's own. */
  private boolean addToKey(long[] pieces, int from, int to) {
    for (int i = from; i < to; i++) {
      long piece = pieces[i];
      if (!Word.isHandle(piece)) {
        key.add(piece);
        continue;
      }
      Heap.Cell cell = memory.heap().cell(piece);
      key.add(Word.of(Word.REFERENCE, cell.length << 1 | (Word.kind(piece) == Word.LIST ? 1 : 0)));
      if (Word.kind(piece) == Word.LIST) {
        key.add(cell.words, 0, cell.length);
      } else if (cell.isPlainText() || !addToKey(cell.words, 0, cell.length)) {
        return false;
      }
    }
    return true;
  }

  private String joined(long[] pieces, int from, int to, Texts texts) {
    StringBuilder text = new StringBuilder(128);
    memory.strings().append(text, pieces, from, to, texts);
    return text.toString();
  }

  /** Only a choice keeps its empty tags. */
  private List<String> tags(long[] pieces, int from, int to, boolean choice) {
    List<String> tags = new ArrayList<>();
    int start = -1;
    for (int i = from; i <= to; i++) {
      if (i == to || Word.kind(pieces[i]) == Word.TAG) {
        if (start >= 0 && (i > start || choice)) {
          tags.add(Spaces.collapse(joined(pieces, start, i, memory.tables.written)));
        }
        start = i < to && pieces[i] == Word.TAG_START ? i + 1 : -1;
      } else if (i == start && Word.isMark(pieces[i])) {
        start++;
      }
    }
    return TextList.of(tags.toArray(new String[0]));
  }
}
