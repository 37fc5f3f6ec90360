package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.Tables;
import java.util.Arrays;

/** The lines and choices that one step produced. Its arrays are reused from step to step. */
public final class Screen {
  /** Stands for no entry. */
  public static final int NONE = -1;

  /** In place of a choice's text: the one in the tables. */
  public static final long OWN_TEXT = 0;

  /** Offers among this many consecutive choices need no list. */
  private static final int MOST_PLACES = 1 << Machine.PLACE_BITS;

  /** For each set of a menu's choices, their places. */
  private static final int[] PLACES = new int[1 << MOST_PLACES];

  static {
    for (int set = 1; set < PLACES.length; set++) {
      PLACES[set] =
          PLACES[set & (set - 1)] << Machine.PLACE_BITS | Integer.numberOfTrailingZeros(set);
    }
  }

  public final Lines lines = new Lines();

  /** For each choice, a {@linkplain #resumption resumption} and then its text. */
  private long[] choices = WordList.EMPTY;

  int choiceCount;

  /** The entry that the places count from, or {@link #NONE} if the choices are listed. */
  int firstChoice = NONE;

  int places;
  private int placesCapture;

  /** The first choice that is taken if no other is offered, as a resumption. */
  long fallback;

  int fallbackCount;

  /** The resumptions of the forks that wait for a thread to end, outermost first. */
  final WordList forks = new WordList();

  /** Copies of the {@link CallStack}. */
  final WordList captures = new WordList();

  /** The entry of the menu that the screen ends on. */
  int menu = Tables.NOWHERE;

  /** Whether that menu is offered afresh when the state changes. */
  boolean fixed;

  /** The entry at which play goes on, if it has paused between two lines. */
  int pause = NONE;

  /** The capture for the pause, or for all choices of a fixed menu. */
  int capture;

  /** Set once several playthroughs show this screen, after which nothing writes to it. */
  boolean shared;

  Screen() {}

  /** An entry where play goes on, in the low half, and the capture that it goes on with. */
  public static long resumption(int entry, int capture) {
    return (long) capture << Integer.SIZE | entry;
  }

  public static int captureOf(long resumption) {
    return (int) (resumption >>> Integer.SIZE);
  }

  void clear() {
    lines.clear();
    choiceCount = 0;
    firstChoice = NONE;
    fallbackCount = 0;
    forks.size = 0;
    captures.size = 0;
    pause = NONE;
    capture = CallStack.EMPTY;
  }

  public void addChoice(long resumption, long text) {
    if (firstChoice != NONE) {
      listPlaces();
    }
    if (choiceCount * 2 == choices.length) {
      choices = Arrays.copyOf(choices, choices.length * 2 + 4);
    }
    choices[choiceCount * 2] = resumption;
    choices[choiceCount * 2 + 1] = text;
    choiceCount++;
  }

  /** Adds a set of choices with their own texts: a bit each, from some entry. */
  void addChoices(int first, long set, int capture) {
    if (choiceCount == 0 && set >>> MOST_PLACES == 0) {
      firstChoice = first;
      places = PLACES[(int) set];
      placesCapture = capture;
      choiceCount = Long.bitCount(set);
      return;
    }
    for (long rest = set; rest != 0; rest &= rest - 1) {
      addChoice(resumption(first + Long.numberOfTrailingZeros(rest), capture), OWN_TEXT);
    }
  }

  private void listPlaces() {
    int first = firstChoice;
    int count = choiceCount;
    firstChoice = NONE;
    choiceCount = 0;
    for (int i = 0; i < count; i++) {
      addChoice(resumption(first + place(places, i), placesCapture), OWN_TEXT);
    }
  }

  static int place(int places, int index) {
    return places >>> (index * Machine.PLACE_BITS) & (MOST_PLACES - 1);
  }

  /** The number of choices in the list. */
  private int listed() {
    return firstChoice == NONE ? choiceCount : 0;
  }

  public long choice(int index) {
    return firstChoice == NONE
        ? choices[index * 2]
        : resumption(firstChoice + place(places, index), placesCapture);
  }

  public long choiceText(int index) {
    return firstChoice == NONE ? choices[index * 2 + 1] : OWN_TEXT;
  }

  /** Takes all but the lines from another screen. */
  void copyFlow(Screen other) {
    choiceCount = 0;
    firstChoice = NONE;
    for (int i = 0; i < other.listed(); i++) {
      addChoice(other.choice(i), other.choiceText(i));
    }
    choiceCount = other.choiceCount;
    firstChoice = other.firstChoice;
    places = other.places;
    placesCapture = other.placesCapture;
    fallback = other.fallback;
    fallbackCount = other.fallbackCount;
    forks.copy(other.forks);
    captures.copy(other.captures);
    menu = other.menu;
    fixed = other.fixed;
    pause = other.pause;
    capture = other.capture;
  }

  /** Keeps the captures of earlier pauses from piling up. */
  void dropUnusedCaptures() {
    int last = fallbackCount > 0 ? captureOf(fallback) : CallStack.EMPTY;
    for (int i = 0; i < choiceCount; i++) {
      last = Math.max(last, captureOf(choice(i)));
    }
    for (int i = 0; i < forks.size; i++) {
      last = Math.max(last, captureOf(forks.words[i]));
    }
    captures.size = CallStack.endOf(this, last);
  }

  Screen sharedCopy() {
    if (shared) {
      return this;
    }
    Screen copy = new Screen();
    copy.lines.copy(lines);
    copy.copyFlow(this);
    copy.shared = true;
    return copy;
  }

  void mark(Heap heap) {
    heap.mark(lines.pieces, lines.pieceCount);
    heap.mark(choices, listed() * 2);
    heap.mark(captures.words, captures.size);
  }
}
