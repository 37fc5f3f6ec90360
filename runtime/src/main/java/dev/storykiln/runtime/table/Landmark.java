package dev.storykiln.runtime.table;

import java.util.Arrays;

/**
 * Something that a save can refer to. A story's landmarks are numbered: first those that have
 * names, then each place's heading and what stands below it, in the author's order.
 *
 * <p>Its first part is its description, which a save carries so that an edited story can find it
 * again. That part, and the numbers of the kinds, belong to the save format. The rest holds only
 * for the story at hand, and is empty in a landmark that was read from a save.
 */
public final class Landmark {
  public static final int NONE = -1;

  /** The author's flag. */
  public static final int FLAG = 0;

  /** The author's variable. */
  public static final int VARIABLE = 1;

  public static final int VISITS = 2;

  /** Whether a thing is in a scene or is carried. The thing is the last part of its name. */
  public static final int PRESENCE = 3;

  public static final int PROPERTY = 4;

  /** Any other state that has a name. */
  public static final int STATE = 5;

  /** What a property can hold; or a thing, whose kin are the presences that hold at the start. */
  public static final int VALUE = 6;

  public static final int TARGET = 7;

  /** A list, or one of its items as {@code list.item}. */
  public static final int ITEM = 8;

  /** The last kind that has a name. */
  public static final int HEADING = 9;

  /** A whole line or a cue. */
  public static final int LINE = 10;

  /** A piece of a line, or a string. */
  public static final int PHRASE = 11;

  /** The end of a line that has no phrase of its own. */
  public static final int BREAK = 12;

  public static final int EFFECT = 13;
  public static final int JUMP = 14;
  public static final int CALL = 15;
  public static final int FORK = 16;

  /** The counter of a sequence, or the flag of an element of a shuffle. */
  public static final int SEQUENCE = 17;

  /** A choice of a fixed menu. */
  public static final int CHOICE = 18;

  public static final int OFFER = 19;

  /** A fixed menu. This and the kinds after it are what a screen can end on. */
  public static final int DECISION = 20;

  public static final int ENDING = 21;
  public static final int FINISH = 22;

  /** Starts the name of a presence that stands for the player's having a thing. */
  public static final String CARRIED = "carried";

  /** Joins the parts of a name. */
  public static final char PART = '\u001f';

  /** Each of the {@link #locals} is a slot, a name's hash, a mask of types and a first value. */
  public static final int LOCAL_FIELDS = 4;

  /** In place of a local's first value, if that is no constant. */
  public static final long UNKNOWN = Long.MIN_VALUE;

  /**
   * The lengths that a sketch of words can have, and one of deeds. A description packs them into
   * one number.
   */
  public static final int WORDS_LENGTHS = 9;

  public static final int DEEDS_LENGTHS = 6;

  public final int index;
  public final int kind;

  /** Whether another landmark of its kind has the same words. */
  public final boolean isCommon;

  /**
   * Its name, or a sketch of its text: a byte for the whole, then one for each of some trigrams.
   */
  public final String words;

  /**
   * A sketch of what it does. A heading has a digest of its whole place here, and a presence is
   * empty here unless it holds at the start.
   */
  public final String deeds;

  /**
   * For a choice, a byte for its conditions, then two for its name if it has one. For an element of
   * a shuffle, a byte for its number.
   */
  public final String stamp;

  /** Its line, counted through all of the story's files. */
  public final int site;

  /** The last landmark from after which play comes here without passing another; or itself. */
  public final int previous;

  /** Whether play can also come here from others. */
  public final boolean joins;

  /** The landmark that play always comes to from after this one; or itself. */
  public final int next;

  /** The bytes of all that is above, but for the index. */
  public final byte[] description;

  /** The entry of its text, menu, choice or call; or an item's bit in a set. */
  public final int entry;

  /** The entry at which play goes on after it. The opening is {@link #NONE} too. */
  public final int after;

  /** The state that it owns: a word times 64, plus a flag's bit. */
  public final int slot;

  /**
   * The mask of the types of its word, or 0 for a flag. An offer has 1 if its text is built, and a
   * heading the number of its parameters.
   */
  public final int types;

  public final int heading;

  /** The least and greatest integer that its word holds, or nothing. */
  public final long[] bounds;

  /** The landmarks that tell it from its like: its fellow choices, and the line above them. */
  public final long[] kin;

  /** For a decision or an offer: what stands where its branches meet again. */
  public final long[] sequel;

  /**
   * For each value that a line records: the landmark of its word, or the complement of its types. A
   * heading has the word that counts its visits here, if entering it does.
   */
  public final long[] captures;

  /** The locals that are live after it. */
  public final long[] locals;

  private static final long[] EMPTY = {};

  /** Reads a description, or with the story's own bytes a whole landmark. */
  public Landmark(int index, ByteReader in, byte[] own) {
    this.index = index;
    int first = in.below(4 * FINISH + 4);
    kind = first / 4;
    isCommon = (first & 1) != 0;
    boolean named = kind <= HEADING;
    int lengths = in.below(3 * WORDS_LENGTHS * DEEDS_LENGTHS);
    words = named ? in.text() : in.sketch(lengths % WORDS_LENGTHS);
    deeds = in.sketch(lengths / WORDS_LENGTHS % DEEDS_LENGTHS);
    stamp = in.sketch(Math.max(0, lengths / (WORDS_LENGTHS * DEEDS_LENGTHS) * 2 - 1));
    site = kind < HEADING ? 0 : in.index();
    int back = named ? 0 : in.index();
    previous = index - back / 2;
    joins = back % 2 == 1;
    int ahead = (first & 2) != 0 ? 2 : kind < HEADING ? 0 : in.below(1 << 30);
    next = index + (ahead >>> 1 ^ -(ahead & 1));
    boolean whole = own.length > 0;
    description = whole ? Arrays.copyOf(own, in.at) : own;
    entry = whole ? in.index() - 1 : NONE;
    after = whole ? in.index() - 1 : NONE;
    slot = whole ? in.index() - 1 : NONE;
    types = whole ? in.index() : 0;
    heading = whole ? in.index() - 1 : NONE;

    kin = list(in, whole);
    sequel = list(in, whole);
    captures = list(in, whole);
    locals = list(in, whole);
    bounds = list(in, whole);
  }

  private static long[] list(ByteReader in, boolean whole) {
    return whole && in.hasMore() ? in.numbers() : EMPTY;
  }

  /** The value of its state, with 1 or 0 for a flag. */
  public long valueIn(long[] state) {
    return isFlag() ? state[slot >>> 6] >>> slot & 1 : state[slot >>> 6];
  }

  /** Whether its words are a name, and not a sketch of text. */
  public boolean isNamed() {
    return kind <= HEADING;
  }

  public boolean endsScreen() {
    return kind >= DECISION;
  }

  /** Whether it ends a screen without a fixed menu. */
  public boolean isEnding() {
    return kind > DECISION;
  }

  /** Whether its state is one bit. */
  public boolean isFlag() {
    return types == 0 || kind > SEQUENCE;
  }

  /** The key under which the {@link LandmarkTable} finds a kind's words. */
  public static int key(int kind, String words) {
    return (words.hashCode() * 31 + kind) * 0x9e3779b1;
  }
}
