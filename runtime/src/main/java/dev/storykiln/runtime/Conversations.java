package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The conversations of one game. Each has its own screen and pending calls. They share the state,
 * the dice, the language, the listeners and the history, and a save or copy holds them all.
 */
public final class Conversations {
  private final Game game;

  Conversations(Game game) {
    this.game = game;
  }

  /** The one that the game started in. */
  public Playthrough main() {
    return game.main();
  }

  /** Finds a conversation. A new one has no lines or choices until {@link Playthrough#goTo}. */
  public Playthrough open(String name) {
    return game.at(game.memory().conversation(name));
  }

  /** Drops a conversation's screen and pending calls. */
  public void close(String name) {
    game.requireIdle();
    Machine machine = game.memory().conversations().get(name);
    if (machine != null) {
      machine.close();
    }
  }

  /** The names of those besides the main one that are somewhere. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Machine> each : game.memory().conversations().entrySet()) {
      if (each.getValue().isSomewhere()) {
        names.add(each.getKey());
      }
    }
    return names;
  }
}
