package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowers one scene: its description, its events, the list of what is here, and its menu. */
final class SceneLowering {
  private final WorldLowering shared;
  private final StoryBuilder story;
  private final Scene scene;
  private final LocationSymbol location;
  private final SceneCode code;
  private final Exits exits;
  private final Condition exitsShown;
  private final List<Sentences.DoorName> doors = new ArrayList<>();

  SceneLowering(WorldLowering shared, Scene scene) {
    this.shared = shared;
    this.scene = scene;
    story = shared.story;
    location = scene.location();
    code = new SceneCode(shared, scene);
    exits = new Exits(shared, scene);
    List<Condition> absent = new ArrayList<>();
    for (Thing character : shared.things(scene, Kind.CHARACTER)) {
      if (character.disablesExits()) {
        absent.add(shared.bits.here(scene, character.spot()).fails());
      }
    }
    exitsShown = BlockWriter.all(absent.toArray(Condition[]::new));
    List<Door> shut = exits.doors().stream().filter(door -> !door.startsOpen()).toList();
    long faced = shut.stream().filter(door -> !exits.facing(door).isNever()).count();
    shut.forEach(door -> doors.add(Sentences.DoorName.of(door, faced <= 1)));
  }

  /** Defines the scene's blocks, and the story's opening if it starts here. */
  void lower(@Nullable Label opening) {
    Label screen = story.label(scene.id() + " (screen)");
    story.define(scene.arrival(), BlockWriter.jump(screen, location));
    if (opening != null) {
      story.define(
          opening,
          BlockWriter.join(
              code.endIfDead(scene.description()), BlockWriter.jump(scene.arrival(), location)));
    }
    SceneChoices choices = new SceneChoices(shared, scene, code, screen);
    choices.addExits(exits, doors, exitsShown);
    choices.addThings();
    BlockWriter out = new BlockWriter(story, location, screen);
    out.add(scene.description());
    EventPass events = new EventPass(shared, scene, code);
    events.write(out);
    Statement offer = finish(out, choices.all(), scene.ending());
    story.resumeWith(scene.id(), BlockWriter.join(scene.description(), List.of(offer)));
    for (Map.Entry<Menu.EndingKind, Label> ending : code.endings().entrySet()) {
      BlockWriter last = new BlockWriter(story, location, ending.getValue());

      finish(last, List.of(), ending.getKey());
    }
  }

  private Statement finish(BlockWriter out, List<Choice> choices, Menu.EndingKind ending) {
    Bits bits = shared.bits;
    for (Kind kind : List.of(Kind.CHARACTER, Kind.OBJECT)) {
      for (Thing thing : shared.things(scene, kind)) {
        out.add(BlockWriter.when(bits.here(scene, thing.spot()).holds(), thing.line()));
      }
    }
    exits.survey(out);
    for (Sentences.DoorName name : doors) {
      Door door = name.door();
      List<Statement> line = shared.sentences.status(name, "closed");
      if (door.startsLocked()) {
        line =
            BlockWriter.when(
                bits.locked(door).holds(), shared.sentences.status(name, "locked"), line);
      }
      out.add(
          BlockWriter.when(
              BlockWriter.all(exitsShown, exits.facing(door), bits.open(door).fails()), line));
    }
    Menu menu = story.menu(location, choices, Menu.UNLIMITED, ending, location.span());
    Statement offer = new Statement.Await(menu);
    out.end(List.of(offer));
    return offer;
  }
}
