package dev.storykiln.runtime.spi;

import java.util.Arrays;

/**
 * A screen's lines, as the pieces that were printed: {@link Word}s that become text only when the
 * game reads them. It applies the rules for glue and newlines as the pieces arrive.
 *
 * <p>A method that gives a boolean tells whether a line has ended and play is to pause there.
 */
public final class Lines {
  /** Pieces follow the last line's end. */
  private static final int OPEN = 1;

  /** Glue drops newlines until the next piece that is not blank. */
  private static final int GLUED = 2;

  /** A tag came while glue was in force, after which no piece ends that. */
  private static final int GLUED_FOR_GOOD = 4;

  private static final int ANY_GLUE = GLUED | GLUED_FOR_GOOD;

  /** The innermost function has printed nothing but blanks, so newlines are dropped. */
  private static final int HUSHED = 8;

  private static final int IN_STRING = 16;

  /** As in a string, a newline that a function prints in a tag stays part of it. */
  private static final int IN_TAG = 32;

  private static final long NEWLINE = Word.of(Word.BLANK, '\n');
  private static final int MOST_PIECES = 1 << 24;
  private static final int[] NONE = {};

  public long[] pieces = new long[4];
  int pieceCount;

  /**
   * The first piece of each line, and of the next. No line is empty, so it grows with the pieces.
   */
  private int[] starts = new int[pieces.length + 1];

  private int count;
  private int mode;

  /** No glue joins on to the lines below this index. */
  private int sealed;

  /** For each of the innermost functions that are hushed: its first piece, and the mode before. */
  private int[] functions = NONE;

  private int functionsEnd;

  /** The same for each string that is being built. */
  private int[] strings = NONE;

  private int stringsEnd;

  /** For each tag that is open in a string, two bits: the glue that was in force before it. */
  private long glueBeforeTags;

  /** Whether any line may have tags: among its pieces, or in its row if it is a whole line. */
  boolean tagged;

  boolean pausing;

  /** Whether a line that had ended has been opened again. */
  boolean rejoined;

  Lines() {}

  void clear() {
    pieceCount = 0;
    count = 0;
    mode = 0;
    tagged = false;
    sealed = 0;
    functionsEnd = 0;
    stringsEnd = 0;
  }

  /** Takes lines that have all ended. */
  void copy(Lines other) {
    clear();
    for (int i = 0; i < other.count; i++) {
      add(other.pieces, other.start(i), other.end(i));
    }
  }

  /** Takes back all but the first lines, to which nothing more is printed. */
  void truncate(int lines) {
    count = lines;
    pieceCount = start(lines);
    mode = 0;
  }

  /** Adds a finished line. */
  public void add(long[] source, int from, int to) {
    for (int i = from; i < to; i++) {
      add(source[i]);
    }
    tagged = true;
    endLine();
  }

  public int count() {
    return count;
  }

  /** The index of a line's first piece. */
  public int start(int line) {
    return starts[line];
  }

  public int end(int line) {
    return starts[line + 1];
  }

  /** Adds a value for the whole line or cue that comes next. */
  public void add(long piece) {
    if (pieceCount == pieces.length) {
      growPieces();
    }
    pieces[pieceCount++] = piece;
  }

  private void growPieces() {
    if (pieceCount >= MOST_PIECES) {
      throw new Fault("more than 16 million pieces of text without a decision");
    }
    pieces = Arrays.copyOf(pieces, pieceCount + pieceCount / 4 + 2);
    starts = Arrays.copyOf(starts, pieces.length + 1);
  }

  private void endLine() {
    starts[++count] = pieceCount;
  }

  /** Adds a whole line, in a story that prints no pieces. */
  public boolean say(int entry) {
    add(Word.of(Word.LINE, entry));
    endLine();
    tagged = true;
    return pausing;
  }

  /** The same if {@code holds} is 1, and nothing if it is 0, without a branch on which. */
  public boolean sayIf(int entry, int holds) {
    say(entry);
    pieceCount += holds - 1;
    count += holds - 1;
    return pausing && holds != 0;
  }

  /** Adds a cue, after so many values. It goes above whatever is still being built. */
  public boolean cue(int entry, int values) {
    if (mode == 0) {
      return say(entry);
    }
    add(Word.of(Word.LINE, entry));
    tagged = true;
    int start = start(count);
    int length = values + 1;
    moveBack(length, start);
    endLine();
    starts[count] = start + length;
    shift(strings, stringsEnd, length);
    return false;
  }

  /** Moves the last so many pieces to an earlier index. */
  private void moveBack(int length, int to) {
    long[] moved = Arrays.copyOfRange(pieces, pieceCount - length, pieceCount);
    System.arraycopy(pieces, to, pieces, to + length, pieceCount - length - to);
    System.arraycopy(moved, 0, pieces, to, length);
    shift(functions, functionsEnd, length);
  }

  private static void shift(int[] marks, int end, int distance) {
    for (int i = 0; i < end; i += 2) {
      marks[i] += distance;
    }
  }

  /** Prints a constant string that is not blank. */
  public void phrase(int entry) {
    text(Word.of(Word.STRING, entry));
  }

  /** The same, then a newline. */
  public boolean phraseLine(int entry) {
    if (mode > OPEN) {
      phrase(entry);
      return newline();
    }
    add(Word.of(Word.STRING, entry));
    endLine();
    mode = 0;
    return pausing;
  }

  /** Prints a value that is not blank. */
  public void text(long value) {
    add(value);
    if ((mode & HUSHED) != 0) {
      functionsEnd = 0;
    }
    mode = (mode & ~(GLUED | HUSHED)) | OPEN;
  }

  /** Prints a space, a tab or a mark. At the start of a line, nothing could make it show. */
  public void blank(int character) {
    if ((mode & (OPEN | IN_STRING)) != 0) {
      add(Word.of(Word.BLANK, character));
    }
  }

  public boolean newline() {
    if (mode == OPEN) {
      endLine();
      mode = 0;
      return pausing;
    }
    if (mode > OPEN && (mode & (ANY_GLUE | HUSHED)) == 0 && trailingNewline() < 0) {
      add(NEWLINE);
    }
    return false;
  }

  /** Where the first newline among the blanks at the end of a string or tag is, or -1. */
  private int trailingNewline() {
    int found = -1;
    int first = stringsEnd > 0 ? strings[stringsEnd - 2] : 0;
    for (int at = pieceCount - 1; at >= first && isBlank(at); at--) {
      found = pieces[at] == NEWLINE ? at : found;
    }
    return found;
  }

  private boolean isBlank(int piece) {
    return Word.kind(pieces[piece]) == Word.BLANK;
  }

  public void glue() {
    if ((mode & (IN_STRING | IN_TAG)) == 0) {
      rejoin();
    } else if (trailingNewline() >= 0) {
      dropBlanks(trailingNewline());
    }
    // Glue lets text in a string end the silence of the function that is building it.
    mode |= (mode & IN_STRING) != 0 && functionsEnd > 0 ? GLUED | HUSHED : GLUED;
  }

  private void rejoin() {
    if (canRejoin()) {
      count--;
      mode |= OPEN;
      rejoined = true;
    }
  }

  /** Whether the last line has ended, and glue could still undo that. */
  boolean canRejoin() {
    return (mode & (OPEN | IN_STRING)) == 0
        && count > sealed
        && Word.kind(pieces[pieceCount - 1]) != Word.LINE;
  }

  /** Whether a line has been started and has not ended. */
  boolean isOpen() {
    return pieceCount > start(count) && (stringsEnd == 0 || (strings[1] & OPEN) != 0);
  }

  /** Makes the lines that have ended final. */
  void seal() {
    sealed = count;
  }

  public void beginTag() {
    if ((mode & IN_STRING) != 0) {
      glueBeforeTags = glueBeforeTags << 2 | (mode & ANY_GLUE);
    }
    tag(Word.TAG_START);
    mode |= IN_TAG;
  }

  /** It may come with no tag open, and then only stands in the way of glue. */
  public void endTag() {
    if ((mode & IN_STRING) != 0) {
      liftTag();
    } else if ((mode & OPEN) != 0) {
      tag(Word.TAG_END);
    } else {
      seal();
      mode |= (mode & GLUED) != 0 ? GLUED_FOR_GOOD : 0;
    }
    mode &= ~IN_TAG;
  }

  /** A string's tags stand before its text, which goes on as if they had not been printed. */
  private void liftTag() {
    int start = -1;
    int to = pieceCount;
    for (; to > strings[stringsEnd - 2] && pieces[to - 1] != Word.TAG_END; to--) {
      start = start < 0 && pieces[to - 1] == Word.TAG_START ? to - 1 : start;
    }
    if (start >= 0) {
      add(Word.TAG_END);
      moveBack(pieceCount - start, to);
      mode = (mode & ~ANY_GLUE) | ((int) glueBeforeTags & ANY_GLUE);
      glueBeforeTags >>>= 2;
    }
  }

  private void tag(long bracket) {
    add(bracket);
    tagged = true;
    mode |= (mode & GLUED) != 0 ? OPEN | GLUED_FOR_GOOD : OPEN;
  }

  public void beginFunction() {
    functions = push(functions, functionsEnd);
    functionsEnd += 2;
    mode |= HUSHED;
  }

  private int[] push(int[] marks, int end) {
    int[] grown = end < marks.length ? marks : Arrays.copyOf(marks, end * 2 + 4);
    grown[end] = pieceCount;
    grown[end + 1] = mode;
    return grown;
  }

  public void endFunction() {
    int first;
    if (functionsEnd > 0) {
      functionsEnd -= 2;
      first = functions[functionsEnd];
      mode = (mode & ~HUSHED) | (functionsEnd > 0 ? functions[functionsEnd + 1] & HUSHED : 0);
    } else if ((mode & IN_STRING) != 0) {
      first = strings[stringsEnd - 2];
    } else {
      rejoin();
      first = start(count);
    }
    // The blanks at its end go, even from before an empty tag.
    for (int at = pieceCount - 1; at >= first; at--) {
      if (isBlank(at) && !Word.isMark(pieces[at])) {
        System.arraycopy(pieces, at + 1, pieces, at, --pieceCount - at);
      } else if (!isBlank(at) && (Word.kind(pieces[at]) != Word.TAG || (mode & IN_STRING) != 0)) {
        break;
      }
    }
  }

  /** Drops the blanks from an index on, but for the marks among them. */
  private void dropBlanks(int first) {
    int end = pieceCount;
    pieceCount = first;
    for (int i = first; i < end; i++) {
      if (Word.isMark(pieces[i])) {
        pieces[pieceCount++] = pieces[i];
      }
    }
    for (int i = 0; i < functionsEnd; i += 2) {
      functions[i] = Math.min(functions[i], pieceCount);
    }
  }

  public void beginString() {
    strings = push(strings, stringsEnd);
    stringsEnd += 2;
    mode = IN_STRING;
  }

  /** Takes back what was printed since the string began, and gives it as a value. */
  long endString(StringValues values) {
    if (stringsEnd == 0) {
      throw new Fault("a save has led play into the middle of a string");
    }
    stringsEnd -= 2;
    int first = strings[stringsEnd];
    mode = strings[stringsEnd + 1] & (functionsEnd > 0 ? -1 : ~HUSHED);
    long string = values.join(pieces, first, pieceCount);
    pieceCount = first;
    return string;
  }

  /** Ends the last line, whatever glue it has. */
  void finish() {
    if ((mode & OPEN) != 0) {
      endLine();
    }
    mode = 0;
  }
}
