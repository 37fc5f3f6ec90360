package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Event;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Spot;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The world's state. Flags are made on first use, so those of one scene lie side by side. */
final class Bits {
  private final World world;
  private final Possibilities possible;
  private final StoryBuilder story;
  private final Map<Key, Bit> made = new HashMap<>();
  private final Map<String, Boolean> unlockable = new HashMap<>();

  Bits(World world, Possibilities possible, StoryBuilder story) {
    this.world = world;
    this.possible = possible;
    this.story = story;
  }

  Bit here(Scene scene, Spot spot) {
    boolean initial = scene.contents().contains(spot);
    String kind =
        switch (spot.kind()) {
          case OBJECT -> Key.OBJECT;
          case CHARACTER -> Key.CHARACTER;
          case EXIT -> "exit";
        };
    return possible.varies(scene, spot)
        ? flag(Key.of(kind, scene.id(), spot.id()), initial, scene.location().span())
        : Bit.fixed(initial);
  }

  Bit carried(String object) {
    Span span = world.object(object).name().span();
    return possible.canCarry(object)
        ? inspectable(Key.of(Key.CARRIED, object), world.inventory().contains(object), span)
        : Bit.fixed(false);
  }

  Bit locked(Door door) {
    return canUnlock(door)
        ? inspectable(Key.of("locked", door.id()), true, door.title().span())
        : Bit.fixed(door.startsLocked());
  }

  Bit open(Door door) {
    return door.startsOpen() || (door.startsLocked() && !canUnlock(door))
        ? Bit.fixed(door.startsOpen())
        : inspectable(Key.of("open", door.id()), false, door.title().span());
  }

  private boolean canUnlock(Door door) {
    return unlockable.computeIfAbsent(door.id(), id -> possible.canUnlock(door));
  }

  /** Whether open doors lead to this one from the current scene. */
  Bit near(Door door) {
    return flag(Key.of("near", door.id()), false, door.title().span());
  }

  /** Whether the event was not active when its turn came. */
  Bit skipped(Event event) {
    return local("skipped", event);
  }

  /** Whether handling is to go on after this event. */
  Bit bookmark(Event event) {
    return local("bookmark", event);
  }

  private Bit local(String kind, Event event) {
    return made.computeIfAbsent(
        Key.of(kind, event.id()),
        key ->
            Bit.of(
                story
                    .names()
                    .newVariable(
                        key,
                        VariableSymbol.Storage.LOCAL,
                        Set.of(ValueType.LONG),
                        new Value.Constant(0),
                        event.active().span())));
  }

  private Bit flag(Key key, boolean initial, Span span) {
    return made.computeIfAbsent(key, any -> Bit.of(story.names().newFlag(key, initial, span)));
  }

  private Bit inspectable(Key key, boolean initial, Span span) {
    return made.computeIfAbsent(key, any -> Bit.of(story.inspectableFlag(key, initial, span)));
  }
}
