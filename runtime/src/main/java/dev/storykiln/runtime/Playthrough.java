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

  /** The id of the character who speaks a line; empty for narration and cues. */
  String speaker(int index);

  List<String> lineTags(int index);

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

  /** Whether the screen has no choices. */
  default boolean ended() {
    return choiceCount() == 0;
  }

  /** {@code win} or {@code lose} if the author marked this screen as such; otherwise empty. */
  String ending();

  /** Starts again. The dice run on, and the locale and the externals stay. */
  void restart();

  /** An independent game in the same state, without this one's listeners and history. */
  Playthrough copy();

  /** All of this game but its listeners and history, for {@link Story#restore}. */
  byte[] save();

  boolean flag(String name);

  /** Writes a flag. The choices follow at once; the lines stay. */
  void setFlag(String name, boolean value);

  /** Reads a variable, named with or without its {@code $}. */
  long variable(String name);

  /** Writes a variable, which must stay within its declared range. The choices follow at once. */
  void setVariable(String name, long value);

  default boolean get(Flag flag) {
    return flag(flag.name());
  }

  default long get(Variable variable) {
    return variable(variable.name());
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
  Locale locale();

  /** Switches, from this screen on, to the nearest translation that the story has. */
  void setLocale(Locale locale);

  /** Remembers up to this many choices and restarts for {@link #undo}. None are kept at first. */
  void keepHistory(int steps);

  boolean canUndo();

  /** Goes back to just before the last choice or restart; false if none is remembered. */
  boolean undo();
}
