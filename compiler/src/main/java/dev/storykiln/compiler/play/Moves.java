package dev.storykiln.compiler.play;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves of a scripted game: a choice's number from 1, a choice's id, {@code set:NAME=VALUE} for
 * a write by the game, and {@code roll:N} to fix the next roll.
 */
public final class Moves {
  private static final String ROLL = "roll:";
  private static final String SET = "set:";

  private Moves() {}

  /** How many rolls lead the list. The opening may need them, so {@link #start} takes them. */
  public static int leadingRolls(List<String> moves) {
    int count = 0;
    while (count < moves.size() && moves.get(count).startsWith(ROLL)) {
      count++;
    }
    return count;
  }

  /** Starts a game with the list's {@linkplain #leadingRolls leading rolls} fixed. */
  public static Playthrough start(Story story, long seed, List<String> moves) {
    long[] rolls = new long[leadingRolls(moves)];
    for (int i = 0; i < rolls.length; i++) {
      rolls[i] = number(moves.get(i).substring(ROLL.length()));
    }
    return story.start(seed, rolls);
  }

  /** Starts a game and makes all the moves. */
  public static Playthrough replay(Story story, long seed, List<String> moves) {
    Playthrough play = start(story, seed, moves);
    for (String move : moves.subList(leadingRolls(moves), moves.size())) {
      make(play, move);
    }
    return play;
  }

  /**
   * Makes one move, and tells whether the screen may have changed, as it has unless for a roll.
   *
   * @throws IllegalArgumentException with a message for the user, if the move is not possible
   */
  public static boolean make(Playthrough play, String move) {
    if (move.startsWith(ROLL)) {
      play.fixRoll(number(move.substring(ROLL.length())));
      return false;
    }
    if (move.startsWith(SET) && move.contains("=")) {
      int equals = move.indexOf('=');
      set(play, move.substring(SET.length(), equals).strip(), move.substring(equals + 1).strip());
    } else {
      play.choose(index(play, move));
    }
    return true;
  }

  private static void set(Playthrough play, String name, String value) {
    boolean truth = value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
    if (name.startsWith("$") || (!truth && play.story().variables().contains(name))) {
      play.setVariable(name, number(value));
    } else if (truth || value.equals("1") || value.equals("0")) {
      play.setFlag(name, value.equalsIgnoreCase("true") || value.equals("1"));
    } else {
      throw new IllegalArgumentException(
          "the story has no variable called " + name + ", and a flag is true or false");
    }
  }

  private static int index(Playthrough play, String move) {
    List<String> offered = new ArrayList<>();
    for (int i = 0; i < play.choiceCount(); i++) {
      if (move.equals(Integer.toString(i + 1)) || move.equals(play.choiceId(i))) {
        return i;
      }
      offered.add(i + 1 + " (" + play.choiceId(i) + ")");
    }
    throw new IllegalArgumentException(
        (Diagnostic.quote(move) + " is not a choice at " + play.location() + ", ")
            + (play.ended()
                ? "where the story has ended"
                : "which offers " + String.join(", ", offered)));
  }

  private static long number(String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(Diagnostic.quote(text) + " is not a whole number", e);
    }
  }
}
