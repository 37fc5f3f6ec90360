package dev.storykiln.runtime;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One player's game of a {@link Story}, for one thread at a time. It always stands on a screen: the
 * lines and cues since the last decision, then the choices. Indices count from 0.
 *
 * <p>An index that the screen lacks throws {@link IndexOutOfBoundsException}, and a name that the
 * story lacks {@link IllegalArgumentException}.
 */
public interface Playthrough {
  Story story();

  /** The id of the current location. */
  String location();

  default boolean isAt(Location location) {
    return location().equals(location.name());
  }

  /** The title of the current location. */
  String title();

  /** The location's picture: a name for {@link Story#asset}, the author's own id, or empty. */
  String image();

  List<String> locationTags();

  /** The screen's lines, without cues, joined by {@code \n}. Joining them allocates. */
  String text();

  /** The number of lines and cues. */
  int lineCount();

  /** The text of a line; empty for a cue. */
  String lineText(int index);

  /** The id of the character who speaks a line; empty for a cue, and where a format has none. */
  String speaker(int index);

  List<String> lineTags(int index);

  /**
   * The id of a line, which is the same in every language and names its unit in a translation: what
   * follows {@code line:} in a tag, or else one such as {@code dock/2}. Empty for a cue.
   */
  String lineId(int index);

  /** The cue at this place among the lines, or null if it is text. */
  @Nullable Cue cue(int index);

  /** What follows the name in an {@code emit} cue. */
  List<String> cueArguments(int index);

  int choiceCount();

  String choiceText(int index);

  /** The id of a choice, such as {@code dock/2} or {@code take:lamp}. */
  String choiceId(int index);

  List<String> choiceTags(int index);

  /** What a Game World choice does, such as {@code take}; otherwise empty. */
  String choiceVerb(int index);

  /** The ids of what a Game World choice acts on. */
  List<String> choiceSubjects(int index);

  /**
   * Takes a choice and moves to the next screen.
   *
   * @throws StoryException if the story fails on the way; nothing has then changed
   */
  void choose(int index);

  /**
   * Drops the decision and the pending calls, keeps the state, and plays from a location, scene,
   * label, knot or {@code knot.stitch}, with its effects.
   */
  default void goTo(String place) {
    goTo(place, new Object[0]);
  }

  /** The same for a place with parameters, which take values as {@link Globals} does. */
  void goTo(String place, Object... arguments);

  default void goTo(Location place, Object... arguments) {
    goTo(place.name(), arguments);
  }

  /** Whether play has arrived at a place. */
  boolean visited(String place);

  default boolean visited(Location place) {
    return visited(place.name());
  }

  /**
   * The number of arrivals at a place.
   *
   * @throws IllegalArgumentException if the story does not count them
   */
  long visits(String place);

  default long visits(Location place) {
    return visits(place.name());
  }

  /** Takes a setup's functions, in place of any with their names. The rest of it is ignored. */
  void bind(Setup setup);

  /** Runs one of the story's functions. What it writes stays written; the screen stays too. */
  Answer call(String function, Object... arguments);

  /**
   * In a game that reads {@linkplain Setup#lineByLine line by line}, plays on to the next line or
   * cue, which is then the screen's only one.
   *
   * @return false if there is none before the decision; the last line then stays, and the choices
   *     are on offer
   */
  boolean nextLine();

  /**
   * Whether play stands between two lines, so that there are no choices before {@link #nextLine}.
   */
  boolean paused();

  /** Other conversations that share this one's state. */
  Conversations conversations();

  /** Whether the screen has no choices, and none are to come. */
  default boolean ended() {
    return choiceCount() == 0 && !paused();
  }

  /**
   * {@code win} or {@code lose} if the author marked this screen as such, {@code stuck} if the
   * story has run out of content, and otherwise empty.
   */
  String ending();

  /**
   * Starts again, with the values of its {@link Setup}. The dice run on, the locale and the
   * externals stay, and other conversations close.
   */
  void restart();

  /**
   * An independent game in the same state, with this one's functions but without its listeners and
   * history. It gives the main conversation.
   */
  Playthrough copy();

  /** All of this game but its listeners and history, for {@link Story#restore}. */
  byte[] save();

  /** The flags and variables of every type. */
  Globals globals();

  default boolean flag(String name) {
    return globals().flag(name);
  }

  /** Writes a flag. The choices of a fixed menu follow at once; the lines stay. */
  default void setFlag(String name, boolean value) {
    globals().setFlag(name, value);
  }

  /** Reads an integer, named with or without its {@code $}. */
  default long variable(String name) {
    return globals().integer(name);
  }

  /** Writes a variable, which must stay within its declared range. */
  default void setVariable(String name, long value) {
    globals().setInteger(name, value);
  }

  default boolean get(Flag flag) {
    return flag(flag.name());
  }

  default long get(Variable variable) {
    return variable(variable.name());
  }

  default <T> T get(Global<T> global) {
    return globals().get(global);
  }

  default <T> void set(Global<T> global, T value) {
    globals().set(global, value);
  }

  default void set(Flag flag, boolean value) {
    setFlag(flag.name(), value);
  }

  default void set(Variable variable, long value) {
    setVariable(variable.name(), value);
  }

  void addListener(Listener listener);

  void removeListener(Listener listener);

  /** Decides the result of the next roll that is not fixed yet, for tests and replays. */
  void fixRoll(long result);

  /** The ids of the objects that the player carries. */
  List<String> inventory();

  /** The title of an object that can be carried. */
  String itemTitle(String id);

  /** The ids of the active events. */
  List<String> events();

  /** The player's health as a label; empty if the story has none. */
  String health();

  /** A character's attribute as it stands, {@code position} included; empty if it has none. */
  String attribute(String character, String name);

  /** All of a character's attributes that have a value. */
  Map<String, String> attributes(String character);

  /** A character's {@code name} in the current locale, or else its id. */
  String characterName(String character);

  /** The last {@code scene} cue's value. */
  default String backdrop() {
    return attribute("", "scene");
  }

  /** The last {@code pan} cue's value. */
  default String camera() {
    return attribute("", "pan");
  }

  /** The translation in use, or {@link Locale#ROOT} for the story as written. */
  default Locale locale() {
    return Story.localeOf(languageTag());
  }

  /** Switches, from this screen on, to the nearest translation that the story has. */
  default void setLocale(Locale locale) {
    setLanguageTag(locale.toLanguageTag());
  }

  /** {@link #locale} as a tag, or empty. TeaVM's {@code Locale} cannot hold every tag. */
  String languageTag();

  /** {@link #setLocale} by a tag, spelled as {@link Locale#toLanguageTag} spells it, or empty. */
  void setLanguageTag(String tag);

  /**
   * Remembers up to this many choices, restarts and jumps for {@link #undo}. None are kept at
   * first.
   */
  void keepHistory(int steps);

  boolean canUndo();

  /** Goes back to just before the last choice, restart or jump; false if none is remembered. */
  boolean undo();
}
