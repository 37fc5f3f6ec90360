package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.world.World.Spot;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Snippet;
import java.util.List;

/**
 * A list of statements, which means different bits in each scene where it can run.
 *
 * @param ending how the story ends once the whole list has run, if it does
 */
record CommandList(List<Command> commands, Menu.EndingKind ending) {
  /** One thing that code does. */
  sealed interface Command {}

  /** Adds something to the current scene, or removes it. */
  record SetPresence(Spot spot, boolean present) implements Command {}

  /** Tries a key on a door. */
  record Unlock(String door, Snippet key) implements Command {}

  /** Writes a flag, an event or a variable. */
  record StateWrite(Statement statement) implements Command {}
}
