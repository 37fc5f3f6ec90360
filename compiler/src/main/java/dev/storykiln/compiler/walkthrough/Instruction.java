package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import java.util.regex.Pattern;

/**
 * One line of a walkthrough.
 *
 * @param name the variable that it is about, or empty
 * @param value what follows the keyword, with single spaces
 */
record Instruction(Kind kind, boolean negated, String name, String value, Span span) {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  /** What a line can say. */
  enum Kind {
    STORY("story", "the story's id"),
    SEED("seed", "a whole number"),
    LOAD("load", "the name of a save file"),
    MOVE(">", "a move"),
    AT("at", "a location's id"),
    SHOWS("shows", "some text"),
    OFFERS("offers", "a choice's id or text"),
    FLAG("flag", "a flag's name"),
    VARIABLE("$", "a value"),
    CUE("cue", "a cue, such as: emit sound bell"),
    TAG("tag", "a tag"),
    CARRIES("carries", "an object's id"),
    ENDED("ended", ""),
    ENDING("ending", "win, lose or stuck");

    final String keyword;
    final String argument;

    Kind(String keyword, String argument) {
      this.keyword = keyword;
      this.argument = argument;
    }

    boolean isSetting() {
      return this == STORY || this == SEED || this == LOAD;
    }
  }

  /** Text as one line, in the form in which it is compared. */
  static String plain(String text) {
    return SPACES.matcher(Spelling.composed(text)).replaceAll(" ").strip();
  }
}
