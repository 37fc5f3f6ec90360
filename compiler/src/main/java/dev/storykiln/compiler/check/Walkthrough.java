package dev.storykiln.compiler.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.util.List;
import java.util.OptionalLong;

/**
 * A way to get somewhere from the start of a story.
 *
 * @param moves as {@link Moves} makes them
 * @param seed present if the moves leave rolls to the dice, as those of random play do
 */
public record Walkthrough(List<String> moves, OptionalLong seed) {
  static String write(String name, Object value) {
    return "set:" + name + "=" + value;
  }

  /**
   * Makes the moves.
   *
   * @throws StoryException if they lead to a story error
   */
  public Playthrough replay(Story story) {
    return Moves.replay(story, seed.orElse(0), moves);
  }

  /** The options that make {@code storykiln play} follow it, quoted for a shell. */
  public String options() {
    return (seed.isPresent() ? "--seed " + seed.getAsLong() + " " : "")
        + ("--choose " + shellWord(String.join(",", moves)));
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
    seed.ifPresent(number -> json.put("seed", number));
  }
}
