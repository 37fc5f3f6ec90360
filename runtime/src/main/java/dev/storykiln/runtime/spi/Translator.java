package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.TextPattern;
import dev.storykiln.runtime.table.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Finds the author's lines among printed pieces, and puts each one's translation in its place.
 *
 * <p>A phrase's pattern, and each {@linkplain Word#MARK mark} round a value, gives a slot: a stamp
 * of the line, and a position in it. Slots that rise under one stamp are one printing of that line.
 * What stands between two marks has a translator of its own, since a function may print lines.
 */
final class Translator {
  // What is kept of each phrase or value: its slot, where its text is, and where its pieces are.
  private static final int START = 1;
  private static final int END = 2;
  private static final int FROM = 3;
  private static final int TO = 4;
  private static final int FIELDS = 5;

  /** Stands for the mark of a value that starts or ends on another line of the screen. */
  private static final int ELSEWHERE = -1;

  private final Memory memory;
  private final StringBuilder text;
  private final long[] pieces;
  private final int from;
  private final int to;
  private final @Nullable Translator outer;
  private final int base;
  private final WordList found = new WordList();
  private @Nullable TextPattern translation;

  /** Takes the pieces of a line, or the values that it recorded. */
  Translator(
      Memory memory,
      StringBuilder text,
      long[] pieces,
      int from,
      int to,
      @Nullable Translator outer) {
    this.memory = memory;
    this.text = text;
    this.pieces = pieces;
    this.from = from;
    this.to = to;
    this.outer = outer;
    this.base = text.length();
  }

  /** Appends the pieces that are not inside a tag. */
  void append() {
    Texts texts = memory.texts;
    Translator line = this;
    boolean inTag = false;
    for (int i = from; i < to; i++) {
      long piece = pieces[i];
      int kind = Word.kind(piece);
      if (kind == Word.TAG || inTag) {
        inTag = piece != Word.TAG_END;
      } else if (Word.isMark(piece) && (piece & Word.POSITION) != Word.POSITION) {
        if ((piece & Word.MARK_END) == 0) {
          line.open((int) piece, i);
          line = new Translator(memory, text, pieces, from, to, line);
          continue;
        }
        line.finish();
        if (line.outer != null) {
          line = line.outer;
        } else {
          open((int) piece, ELSEWHERE);
          found.words[START] = base;
        }
        line.close(i);
        if ((piece & Word.WORDLESS) != 0) {
          line.translation = texts.wordless((int) piece & ~Word.POSITION);
        }
      } else if (Word.isPhrase(piece) && texts.plain((int) piece) == null) {
        TextPattern phrase = texts.pattern((int) piece);
        line.open(phrase.slot, i);
        text.append(phrase.literals[0]);
        line.close(i);
        // A save from another build may lack the marks, and then its values cannot be found.
        boolean whole =
            phrase.slot % 2 == 0
                || (i + 1 < to && (int) pieces[i + 1] == (phrase.slot | Word.POSITION));
        line.translation = whole && phrase.slot != 0 ? texts.pattern(phrase.head) : null;
      } else {
        if (kind != Word.BLANK) {
          line.finish();
        }
        memory.strings().append(text, piece, texts);
      }
    }
    for (line.finish(); line.outer != null; line.finish()) {
      line = line.outer;
      line.close(ELSEWHERE);
    }
  }

  private void open(int slot, int piece) {
    long last = found.size == 0 ? 0 : found.words[found.size - FIELDS];
    if (slot <= last || (slot ^ last) > Word.POSITION) {
      finish();
    }
    found.add(new long[] {slot, text.length(), 0, piece, 0}, 0, FIELDS);
  }

  private void close(int piece) {
    found.words[found.size - FIELDS + END] = text.length();
    found.words[found.size - FIELDS + TO] = piece;
  }

  private void finish() {
    if (translation != null) {
      text.replace(
          (int) found.words[START],
          (int) found.words[found.size - FIELDS + END],
          fill(translation));
    }
    translation = null;
    found.size = 0;
  }

  /** Runs a pattern's steps. */
  String fill(TextPattern pattern) {
    StringBuilder out = new StringBuilder();
    long[] steps = pattern.steps;
    for (int gap = 0; gap < pattern.sources.length; gap++) {
      int at = gap * TextPattern.STEP_FIELDS;
      int step = (int) steps[at];
      long low = steps[at + TextPattern.LOW];
      long high = steps[at + TextPattern.HIGH];
      boolean jumps = false;
      if (step == TextPattern.SHOW) {
        int value = append(out, pattern, gap, memory.texts);
        if (value >= 0 && low != 0 && found.words[value + FROM] == ELSEWHERE) {
          out.delete(0, out.length() - (int) (found.words[value + END] - base));
        }
        if (value >= 0 && high != 0 && found.words[value + TO] == ELSEWHERE) {
          break;
        }
      } else if (step == TextPattern.IF_PRINTED) {
        jumps = find(low, high) >= 0;
      } else if (step == TextPattern.JUMP) {
        jumps = true;
      } else {
        StringBuilder written = new StringBuilder();
        append(written, pattern, gap, memory.tables.written);
        String value = written.toString().trim();
        if (step == TextPattern.IF_EQUAL) {
          jumps = value.equals(pattern.keys[(int) low]);
        } else {
          long number = part(value, step) % steps[at + TextPattern.MODULUS];
          jumps = number >= low && number <= high;
        }
      }
      gap = jumps ? (int) steps[at + TextPattern.TARGET] : gap;
      out.append(pattern.literals[gap + 1]);
    }
    return out.toString();
  }

  private int find(long low, long high) {
    for (int at = 0; at < found.size; at += FIELDS) {
      long position = found.words[at] & Word.POSITION;
      if (position >= low && position <= high) {
        return at;
      }
    }
    return -1;
  }

  /** Appends a gap's value, and gives its place among those found, or -1. */
  private int append(StringBuilder out, TextPattern pattern, int gap, Texts texts) {
    long operand = pattern.operands[gap];
    if (pattern.sources[gap] != TextPattern.PRINTED) {
      memory.append(out, pattern, gap, pieces, to, texts);
      if (pattern.slot != 0) {
        memory.lineBuilder().readState = true;
      }
      return -1;
    }
    int at = find(operand, operand + Word.MARK_END);
    long[] words = found.words;
    if (at >= 0 && texts == memory.texts) {
      out.append(text, (int) words[at + START], (int) words[at + END]);
    } else if (at >= 0) {
      int first = Math.max(from, (int) words[at + FROM]);
      memory.strings().append(out, pieces, first, (int) words[at + TO], texts);
    }
    return at;
  }

  /** One of the operands of plural rules, or -1 if the text is no number. */
  private static long part(String value, int step) {
    int point = (value + ".").indexOf('.');
    String fraction = value.substring(Math.min(point + 1, value.length()));
    try {
      long whole = Math.abs(Long.parseLong(value.substring(0, point)));
      long digits = Long.parseLong("0" + fraction);
      return step == TextPattern.IF_WHOLE
          ? whole
          : step == TextPattern.IF_FRACTION ? digits : fraction.length();
    } catch (NumberFormatException e) {
      return -1;
    }
  }
}
