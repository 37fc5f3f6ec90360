package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.Spaces;
import dev.storykiln.runtime.table.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Builds one playthrough's strings, and turns its values into text. A built string keeps its
 * pieces, so that it is compared as written but can be shown in another language.
 */
public final class StringValues {
  private static final int MOST_PIECES = 256;
  private static final int LONGEST_PIECE = 1024;
  private static final int LONGEST = 1 << 24;

  private final Memory memory;
  private final WordList scratch = new WordList();

  StringValues(Memory memory) {
    this.memory = memory;
  }

  long join(long left, long right) {
    scratch.size = 0;
    addPieces(left);
    addPieces(right);
    return joinScratch();
  }

  long join(long[] pieces, int from, int to) {
    if (to - from == 1 && Word.kind(pieces[from]) == Word.STRING) {
      return pieces[from];
    }
    scratch.size = 0;
    for (int i = from; i < to; i++) {
      addPieces(pieces[i]);
    }
    return joinScratch();
  }

  private void addPieces(long value) {
    Heap.Cell cell = builtString(value);
    if (cell == null || cell.isPlainText()) {
      scratch.add(value);
    } else {
      scratch.add(cell.words, 0, cell.length);
    }
  }

  /** Null for a constant, and for any value but a string. */
  public Heap.@Nullable Cell builtString(long value) {
    return Word.kind(value) == Word.STRING && (int) value < 0 ? memory.heap().cell(value) : null;
  }

  /** A string that a loop keeps adding to becomes plain text, so that it takes no more room. */
  private long joinScratch() {
    boolean large = scratch.size > MOST_PIECES;
    for (int i = 0; i < scratch.size; i++) {
      Heap.Cell cell = builtString(scratch.words[i]);
      large |= cell != null && written(scratch.words[i]).length() > LONGEST_PIECE;
    }
    if (large) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < scratch.size; i++) {
        append(text, scratch.words[i], memory.tables.written);
        if (text.length() > LONGEST) {
          throw new Fault("a string of more than 16 million characters");
        }
      }
      return memory.heap().add(text.toString());
    }
    long string = memory.heap().allocate(Word.STRING, scratch.size);
    System.arraycopy(scratch.words, 0, memory.heap().cell(string).words, 0, scratch.size);
    return string;
  }

  void print(long value, Lines lines) {
    if (!isBlank(value)) {
      lines.text(value);
    } else if (Word.kind(value) == Word.STRING) {
      String blanks = written(value);
      for (int i = 0; i < blanks.length(); i++) {
        lines.blank(blanks.charAt(i));
      }
    }
  }

  private boolean isBlank(long value) {
    int kind = Word.kind(value);
    if (kind != Word.STRING) {
      return kind == Word.NOTHING
          || kind == Word.BLANK
          || (kind == Word.LIST && memory.sets().isEmpty(value));
    }
    Heap.Cell cell = builtString(value);
    if (cell == null || cell.isPlainText()) {
      return Spaces.isBlank(written(value));
    }
    for (int i = 0; i < cell.length; i++) {
      if (!isBlank(cell.words[i])) {
        return false;
      }
    }
    return true;
  }

  /** A value as text, in the language that the story is written in. */
  public String written(long value) {
    Heap.Cell cell = builtString(value);
    if (cell == null) {
      return text(value, memory.tables.written);
    }
    if (cell.text == null) {
      cell.text = text(value, memory.tables.written);
    }
    return cell.text;
  }

  public String text(long value, Texts texts) {
    String plain = Word.isPhrase(value) ? texts.plain((int) value) : null;
    if (plain != null) {
      return plain;
    }
    StringBuilder text = new StringBuilder();
    append(text, new long[] {value}, 0, 1, texts);
    return text.toString();
  }

  /** Appends the pieces that are not inside a tag. */
  public void append(StringBuilder text, long[] pieces, int from, int to, Texts texts) {
    if (texts != memory.tables.written) {
      new Translator(memory, text, pieces, from, to, null).append();
      return;
    }
    boolean inTag = false;
    for (int i = from; i < to; i++) {
      if (Word.kind(pieces[i]) == Word.TAG) {
        inTag = pieces[i] == Word.TAG_START;
      } else if (!inTag) {
        append(text, pieces[i], texts);
      }
    }
  }

  public void append(StringBuilder text, long value, Texts texts) {
    switch (Word.kind(value)) {
      case Word.INT:
        text.append((int) value);
        break;
      case Word.BOOLEAN:
        text.append(value == Word.TRUE);
        break;
      case Word.FLOAT:
        text.append(Floats.shortest(Word.toFloat(value)));
        break;
      case Word.STRING:
        appendString(text, value, texts);
        break;
      case Word.LIST:
        memory.sets().appendTo(text, value, texts);
        break;
      case Word.TARGET:
        text.append("-> ").append(memory.tables.entryPoint((int) value).name);
        break;
      case Word.BLANK:
        if (!Word.isMark(value)) {
          text.append((char) value);
        }
        break;
      default:
        break;
    }
  }

  private void appendString(StringBuilder text, long value, Texts texts) {
    Heap.Cell cell = builtString(value);
    if (cell == null) {
      text.append(texts.phrase((int) value));
    } else if (cell.isPlainText()) {
      text.append(cell.text);
    } else {
      append(text, cell.words, 0, cell.length, texts);
    }
  }
}
