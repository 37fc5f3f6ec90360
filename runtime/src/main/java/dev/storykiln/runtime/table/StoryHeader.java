package dev.storykiln.runtime.table;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The first page: what every game needs, and where the other tables start. */
public final class StoryHeader {
  public static final int PAGE = 0;

  public static final int FORMAT = 0;

  /** The entries that have cells in the tables. Those beyond are places between two lines. */
  public static final int ENTRY_COUNT = 1;

  public static final int WORD_COUNT = 2;

  /** A word's index and its value in turns, for those that do not start as 0. */
  public static final int STARTING_WORDS = 3;

  /** A word's index and a mask in turns, for the bits that outlast a restart. */
  public static final int EXTERNAL_BITS = 4;

  public static final int REGISTER_COUNT = 5;

  /** The most slots that the locals of one call take. */
  public static final int FRAME_SIZE = 6;

  public static final int CALL_LIMIT = 7;

  /** The language tags of the translations. */
  public static final int LANGUAGES = 8;

  /**
   * The first page of the text as written, then of each translation. The two before that hold its
   * lines without words, and its captions.
   */
  public static final int TEXT_PAGES = 9;

  /** The first page of the rows of menus, choices, entry points and lines. */
  public static final int ROW_PAGE = 10;

  public static final int SYMBOL_PAGE = 11;
  public static final int LIST_PAGE = 12;

  /** The entries of entry points are those from this one, as many as the next column says. */
  public static final int FIRST_ENTRY_POINT = 13;

  public static final int ENTRY_POINT_COUNT = 14;
  public static final int FILE_PAGE = 15;

  /** Empty for a story that no save of format 1 can belong to. */
  public static final int ANCHOR_PAGE = 16;

  /** Empty if the story names none. */
  public static final int TREASURE_TOTAL = 17;

  /** The tag of the language that the story is written in, if a translation names it. */
  public static final int SOURCE_LANGUAGE = 18;

  public static final int LANDMARK_PAGE = 19;

  /** The first page of the ids of lines. */
  public static final int ID_PAGE = 20;

  /** How many choices have tags in their rows. */
  public static final int TAGGED_CHOICES = 21;

  /** What the author writes before a variable's name. */
  public static final int VARIABLE_SIGN = 22;

  /** How the author declares a rename: the words before, between and after the two names. */
  public static final int RENAME_WORDS = 23;

  public final int entryCount;
  public final int registerCount;
  public final int frameSize;
  public final int callLimit;

  final Row row;
  private final long[] startingWords;
  private final long[] externalBits;

  StoryHeader(Row row) {
    this.row = row;
    entryCount = row.index(ENTRY_COUNT);
    registerCount = row.index(REGISTER_COUNT);
    frameSize = row.index(FRAME_SIZE);
    callLimit = row.index(CALL_LIMIT);
    startingWords = wordsOf(row.numbers(STARTING_WORDS), row.index(WORD_COUNT));
    externalBits = wordsOf(row.numbers(EXTERNAL_BITS), startingWords.length);
  }

  private static long[] wordsOf(long[] pairs, int length) {
    long[] words = new long[length];
    for (int i = 0; i < pairs.length; i += 2) {
      words[(int) pairs[i]] |= pairs[i + 1];
    }
    return words;
  }

  public String format() {
    return row.text(FORMAT);
  }

  public String variableSign() {
    return row.text(VARIABLE_SIGN);
  }

  /** Tells the author how to declare a rename. */
  public String renaming(String from, String to) {
    List<String> words = row.texts(RENAME_WORDS);
    return words.get(0) + from + words.get(1) + to + words.get(2);
  }

  public int anchorPage() {
    return row.index(ANCHOR_PAGE);
  }

  public OptionalLong treasureTotal() {
    return row.text(TREASURE_TOTAL).isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(row.number(TREASURE_TOTAL));
  }

  /** The state of a new game, in an array of the caller's own. */
  public long[] startingWords() {
    return startingWords.clone();
  }

  /**
   * Puts a state back to the game's presets or else the story's own start, but for the externals.
   */
  public void restart(long[] words, long @Nullable [] presets) {
    long[] start = presets == null ? startingWords : presets;
    for (int word = 0; word < words.length; word++) {
      words[word] = (words[word] & externalBits[word]) | (start[word] & ~externalBits[word]);
    }
  }
}
