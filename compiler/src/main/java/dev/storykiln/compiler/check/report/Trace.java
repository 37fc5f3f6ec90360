package dev.storykiln.compiler.check.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.List;

/**
 * A way to get somewhere from the start of a story.
 *
 * @param moves as {@link Moves} makes them, with every roll of the dice
 */
public record Trace(List<String> moves) {
  /** Linux refuses a single argument of 128 KB. */
  private static final int MOVES_PER_ARGUMENT = 5000;

  public static String roll(long result) {
    return "roll:" + result;
  }

  public static String write(String name, Object value) {
    return "set:" + name + "=" + value;
  }

  /**
   * Makes the moves.
   *
   * @throws StoryException if they lead to a story error
   */
  public Playthrough replay(Story story) {
    return Moves.replay(story, 0, moves);
  }

  /** The options that make {@code storykiln play} follow it, quoted for a shell. */
  public String options() {
    List<String> options = new ArrayList<>();
    for (int from = 0; from == 0 || from < moves.size(); from += MOVES_PER_ARGUMENT) {
      List<String> some = moves.subList(from, Math.min(moves.size(), from + MOVES_PER_ARGUMENT));
      options.add("--choose " + shellWord(String.join(",", some)));
    }
    return String.join(" ", options);
  }

  static String shellWord(String text) {
    return text.matches("[\\w/.,:=+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  void addTo(ObjectNode json) {
    ArrayNode path = json.putArray("path");
    for (String move : moves) {
      if (move.contains(":")) {
        path.add(move);
      } else {
        path.add(Integer.parseInt(move));
      }
    }
  }
}
