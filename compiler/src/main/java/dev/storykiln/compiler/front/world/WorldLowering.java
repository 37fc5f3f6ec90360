package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lowers a world scene by scene, and holds what the scenes share. */
final class WorldLowering {
  final World world;
  final StoryBuilder story;
  final Diagnostics diagnostics;
  final Possibilities possible;
  final Bits bits;
  final Sentences sentences;
  final DefaultMessages defaults;

  private final Map<String, List<Door>> doorsByScene = new HashMap<>();

  WorldLowering(World world, StoryBuilder story, Diagnostics diagnostics) {
    this.world = world;
    this.story = story;
    this.diagnostics = diagnostics;
    possible = new Possibilities(world, diagnostics);
    bits = new Bits(world, possible, story);
    sentences = new Sentences(story.script());
    defaults = new DefaultMessages(world, story);
    for (Door door : world.doors().values()) {
      for (String side : door.connects()) {
        doorsByScene.computeIfAbsent(side, id -> new ArrayList<>()).add(door);
      }
    }
  }

  void lower(Label opening) {
    for (Scene scene : world.scenes().values()) {
      new SceneLowering(this, scene).lower(scene.id().equals(world.start()) ? opening : null);
    }
    for (Thing thing : world.things().values()) {
      FlagSymbol carried =
          thing.spot().kind() == Kind.OBJECT ? bits.carried(thing.id()).flag() : null;
      if (carried != null) {
        story.listInInventory(thing.id(), carried, sentences.title(thing));
      }
      thing.uses().values().forEach(responses -> warnIfNeverCarried(responses.get(0).id()));
    }
  }

  private void warnIfNeverCarried(Snippet item) {
    if (!possible.canCarry(item.id())) {
      diagnostics.add(
          Diagnostic.warning(item.span(), Diagnostic.quote(item.id()) + " can never be carried")
              .withHelp("it needs a \"type\" without CANNOT_CARRY, and a scene that holds it"));
    }
  }

  List<Door> doorsConnecting(Scene scene) {
    return doorsByScene.getOrDefault(scene.id(), List.of());
  }

  List<Thing> things(Scene scene, Kind kind) {
    return possible.spots(scene, kind).stream().map(world::thing).toList();
  }

  Condition alive() {
    VariableSymbol health = world.health();
    return health == null
        ? Condition.always()
        : new Condition.Compare(
            new Value.Read(health),
            Condition.Relation.GREATER,
            new Value.Constant(0),
            health.span());
  }
}
