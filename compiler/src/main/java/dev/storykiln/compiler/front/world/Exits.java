package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Spot;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The doors and scenes that one scene's exits can stand for, and when they do. A door deep in a net
 * of doors gets a flag that each screen works out, since a formula could be exponentially long.
 */
final class Exits {
  private final World world;
  private final Bits bits;
  private final Scene scene;

  /** When the scene itself lists each scene or door, in the order of the menu. */
  private final Map<String, Condition> direct = new LinkedHashMap<>();

  private final Map<String, List<Door>> through = new HashMap<>();
  private final List<Door> doors = new ArrayList<>();
  private final Map<String, Condition> reached = new HashMap<>();
  private final Map<String, Bit> flagged = new LinkedHashMap<>();

  Exits(WorldLowering shared, Scene scene) {
    this.world = shared.world;
    this.bits = shared.bits;
    this.scene = scene;
    Map<String, Condition> roots = new LinkedHashMap<>();
    for (Spot exit : shared.possible.spots(scene, Kind.EXIT)) {
      roots.put(exit.id(), bits.here(scene, exit).holds());
    }
    for (Door door : shared.doorsConnecting(scene)) {
      if (door.startsOpen()) {
        roots.put(door.id(), Condition.always());
      } else if (!bits.open(door).holds().isNever()) {
        roots.putIfAbsent(door.id(), Condition.never());
      }
    }
    explore(roots);
    Set<String> certain = certainDoors();
    for (Door door : doors) {
      reached.put(
          door.id(), certain.contains(door.id()) ? Condition.always() : reach(door, certain));
    }
  }

  private void explore(Map<String, Condition> roots) {
    Deque<String> pending = new ArrayDeque<>(roots.keySet());
    while (!pending.isEmpty()) {
      String id = pending.pop();
      Door door = world.doors().get(id);
      if (direct.putIfAbsent(id, roots.getOrDefault(id, Condition.never())) == null
          && door != null) {
        doors.add(door);
        List<String> sides = otherSides(door);
        for (int i = sides.size() - 1; i >= 0; i--) {
          through.computeIfAbsent(sides.get(i), any -> new ArrayList<>()).add(door);
          pending.push(sides.get(i));
        }
      }
    }
  }

  private List<String> otherSides(Door door) {
    return bits.open(door).holds().isNever()
        ? List.of()
        : door.connects().stream()
            .filter(side -> !side.equals(scene.id()) && !side.equals(door.id()))
            .toList();
  }

  private Set<String> certainDoors() {
    Set<String> certain = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(direct.keySet());
    pending.removeIf(id -> !directly(id).isAlways());
    while (!pending.isEmpty()) {
      Door door = world.doors().get(pending.pop());
      if (door != null && certain.add(door.id()) && door.startsOpen()) {
        pending.addAll(otherSides(door));
      }
    }
    return certain;
  }

  private Condition reach(Door door, Set<String> certain) {
    List<Condition> ways = new ArrayList<>(List.of(directly(door.id())));
    for (Door before : through.getOrDefault(door.id(), List.of())) {
      if (!certain.contains(before.id()) && !before.connects().contains(scene.id())) {
        flagged.put(door.id(), bits.near(door));
        return BlockWriter.any(List.of(directly(door.id()), bits.near(door).holds()));
      }
      ways.add(bits.open(before).holds());
    }
    return BlockWriter.any(ways);
  }

  private Condition directly(String id) {
    return Objects.requireNonNull(direct.get(id));
  }

  List<Door> doors() {
    return doors;
  }

  /** When the player stands before a door, supposing that it is not open. */
  Condition facing(Door door) {
    return Objects.requireNonNull(reached.get(door.id()));
  }

  private Condition passable(Door door) {
    Condition open = bits.open(door).holds();
    return door.connects().contains(scene.id()) ? open : BlockWriter.all(facing(door), open);
  }

  /** When each scene can be gone to. */
  Map<String, Condition> destinations() {
    Map<String, Condition> destinations = new LinkedHashMap<>();
    for (String id : direct.keySet()) {
      if (world.scenes().containsKey(id)) {
        List<Condition> ways = new ArrayList<>(List.of(directly(id)));
        through.getOrDefault(id, List.of()).forEach(door -> ways.add(passable(door)));
        destinations.put(id, BlockWriter.any(ways));
      }
    }
    return destinations;
  }

  /** Clears the flags of far doors, which mean nothing in another scene. */
  List<Statement> forget() {
    return flagged.values().stream().flatMap(near -> near.set(false).stream()).toList();
  }

  /** Works those flags out. Each round sets one more, so the loop ends. */
  void survey(BlockWriter out) {
    if (flagged.isEmpty()) {
      return;
    }
    out.add(forget());
    Label again = out.newLabel("doors");
    out.continueAt(again);
    Set<String> passed = new HashSet<>();
    for (Door door : doors) {
      passed.add(door.id());
      for (String side : otherSides(door)) {
        Bit near = flagged.get(side);
        if (near != null) {
          List<Statement> repeat =
              passed.contains(side) ? BlockWriter.jump(again, scene.location()) : List.of();
          Condition found = BlockWriter.all(passable(door), near.fails());
          out.add(BlockWriter.when(found, BlockWriter.join(near.set(true), repeat)));
        }
      }
    }
  }
}
