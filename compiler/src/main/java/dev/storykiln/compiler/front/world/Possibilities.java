package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Response;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Spot;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out what each scene can ever hold or lose, what can ever be carried, and which doors can be
 * unlocked. It supposes that any condition can hold, since the game may write any flag.
 */
final class Possibilities {
  private record Run(Scene scene, CommandList code) {}

  private record Contents(Set<Spot> held, Set<Spot> lost) {}

  private final World world;
  private final Diagnostics diagnostics;
  private final Map<String, Contents> contents = new HashMap<>();
  private final Set<String> carried = new HashSet<>();
  private final Set<String> picked = new HashSet<>();
  private final Map<Spot, Integer> declarationOrder = new HashMap<>();
  private final Deque<Run> pending = new ArrayDeque<>();

  /** Code that can only run once some object is known to be carried. */
  private final Map<String, List<Run>> waiting = new HashMap<>();

  Possibilities(World world, Diagnostics diagnostics) {
    this.world = world;
    this.diagnostics = diagnostics;
    world.things().keySet().forEach(this::number);
    world.scenes().keySet().forEach(id -> number(new Spot(Kind.EXIT, id)));
    world.doors().keySet().forEach(id -> number(new Spot(Kind.EXIT, id)));
    carried.addAll(world.inventory());
    for (Scene scene : world.scenes().values()) {
      scene.contents().forEach(spot -> admit(scene, spot));
      scene.reactions().values().forEach(responses -> queue(scene, responses, pending));
    }
    while (!pending.isEmpty()) {
      follow(pending.remove());
    }
  }

  private void number(Spot spot) {
    declarationOrder.put(spot, declarationOrder.size());
  }

  private Contents of(Scene scene) {
    return contents.computeIfAbsent(
        scene.id(), id -> new Contents(new HashSet<>(), new HashSet<>()));
  }

  private void admit(Scene scene, Spot spot) {
    if (!of(scene).held().add(spot) || spot.kind() == Kind.EXIT) {
      return;
    }
    Thing thing = world.thing(spot);
    if (thing.taking() != null) {
      pending.add(new Run(scene, thing.taking()));
      of(scene).lost().add(spot);
      if (carried.add(spot.id())) {
        pending.addAll(waiting.getOrDefault(spot.id(), List.of()));
      }
    }
    for (Map.Entry<String, List<Response>> use : thing.uses().entrySet()) {
      String item = use.getKey();
      Collection<Run> queue =
          canCarry(item) ? pending : waiting.computeIfAbsent(item, id -> new ArrayList<>());
      queue(scene, use.getValue(), queue);
    }
    thing.actions().values().forEach(responses -> queue(scene, responses, pending));
    thing.reactions().values().forEach(responses -> queue(scene, responses, pending));
  }

  private static void queue(Scene scene, List<Response> responses, Collection<Run> queue) {
    for (Response response : responses) {
      queue.add(new Run(scene, response.code()));
    }
  }

  private void follow(Run run) {
    for (CommandList.Command command : run.code().commands()) {
      if (command instanceof CommandList.SetPresence place) {
        if (place.present()) {
          admit(run.scene(), place.spot());
        } else {
          of(run.scene()).lost().add(place.spot());
        }
      } else if (command instanceof CommandList.Unlock unlock) {
        String key = unlock.key().id();
        if (world.door(unlock.door()).keys().contains(key)) {
          picked.add(unlock.door());
        } else {
          diagnostics.warning(
              unlock.key().span(),
              Diagnostic.quote(key) + " is not a key of " + Diagnostic.quote(unlock.door()));
        }
      }
    }
  }

  /** All that the scene can hold: what it lists, then the rest in order of declaration. */
  List<Spot> spots(Scene scene, Kind kind) {
    List<Spot> added = new ArrayList<>(of(scene).held());
    added.sort(Comparator.comparing(spot -> declarationOrder.getOrDefault(spot, 0)));
    Set<Spot> all = new LinkedHashSet<>(scene.contents());
    all.addAll(added);
    return all.stream().filter(spot -> spot.kind() == kind).toList();
  }

  boolean varies(Scene scene, Spot spot) {
    return scene.contents().contains(spot)
        ? of(scene).lost().contains(spot)
        : of(scene).held().contains(spot);
  }

  boolean canCarry(String object) {
    return carried.contains(object);
  }

  boolean canUnlock(Door door) {
    return door.startsLocked()
        && (picked.contains(door.id()) || door.keys().stream().anyMatch(this::canCarry));
  }
}
