package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Response;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes every choice that a scene could offer, in the order of its menu. */
final class SceneChoices {
  private final WorldLowering shared;
  private final World world;
  private final Bits bits;
  private final Scene scene;
  private final SceneCode code;
  private final List<Statement> countTurn;
  private final List<Statement> showScene;
  private final Map<String, Choice> choices = new LinkedHashMap<>();

  SceneChoices(WorldLowering shared, Scene scene, SceneCode code, Label screen) {
    this.shared = shared;
    this.scene = scene;
    this.code = code;
    world = shared.world;
    bits = shared.bits;
    countTurn = List.of(Statement.Assign.add(world.turns(), 1, scene.location().span()));
    showScene = BlockWriter.jump(screen, scene.location());
  }

  /** Impossible ones are left out, unless a dead end would then pass for an ending. */
  List<Choice> all() {
    List<Choice> possible =
        choices.values().stream().filter(choice -> !choice.guard().isNever()).toList();
    return possible.isEmpty() ? List.copyOf(choices.values()) : possible;
  }

  void addExits(Exits exits, List<Sentences.DoorName> doors, Condition shown) {
    addMoves(exits, shown);
    for (Sentences.DoorName name : doors) {
      Door door = name.door();
      Bit locked = bits.locked(door);
      for (String key : door.startsLocked() ? door.keys() : Set.<String>of()) {
        Bit carried = bits.carried(key);
        add(
            new Choice.Hints(door.tags(), "unlock", List.of(door.id(), key)),
            shared.sentences.unlock(name, world.object(key)),
            BlockWriter.all(shown, exits.facing(door), locked.holds(), carried.holds()),
            BlockWriter.join(countTurn, locked.set(false), carried.set(false), showScene),
            door.title().span());
      }
    }
    for (Sentences.DoorName name : doors) {
      Door door = name.door();
      add(
          new Choice.Hints(door.tags(), "open", List.of(door.id())),
          shared.sentences.open(name),
          BlockWriter.all(
              shown, exits.facing(door), bits.locked(door).fails(), bits.open(door).fails()),
          BlockWriter.join(countTurn, bits.open(door).set(true), showScene),
          door.title().span());
    }
  }

  private void addMoves(Exits exits, Condition shown) {
    Span span = scene.location().span();
    Label leave = exits.forget().isEmpty() ? null : shared.story.label(scene.id() + " (leave)");
    if (leave != null) {
      shared.story.define(
          leave, BlockWriter.join(exits.forget(), List.of(new Statement.Return(span))));
    }
    for (Map.Entry<String, Condition> way : exits.destinations().entrySet()) {
      Scene target = world.scene(way.getKey());
      List<Statement> move =
          leave == null
              ? BlockWriter.jump(target.arrival(), scene.location())
              : List.of(shared.story.call(leave, target.arrival(), scene.id(), span));
      add(
          new Choice.Hints(List.of(), "go", List.of(target.id())),
          shared.sentences.go(target),
          BlockWriter.all(shown, way.getValue()),
          BlockWriter.join(countTurn, move),
          span);
    }
  }

  void addThings() {
    List<Thing> things = new ArrayList<>(shared.things(scene, Kind.OBJECT));
    things.addAll(shared.things(scene, Kind.CHARACTER));
    things.forEach(this::addTaking);
    for (Thing target : things) {
      target.uses().forEach((item, responses) -> addUse(item, target, responses));
    }
    for (Thing character : things) {
      for (List<Response> responses : character.actions().values()) {
        Response first = responses.get(0);
        addResponses(
            new Choice.Hints(first.tags(), "act", List.of(character.id(), first.id().id())),
            shared.sentences.act(character, first),
            bits.here(scene, character.spot()).holds(),
            responses);
      }
    }
  }

  private void addTaking(Thing object) {
    CommandList taking = object.taking();
    if (taking != null) {
      Bit here = bits.here(scene, object.spot());
      add(
          new Choice.Hints(object.tags(), "take", List.of(object.id())),
          shared.sentences.take(object),
          here.holds(),
          act(
              List.of(),
              taking,
              BlockWriter.join(here.set(false), bits.carried(object.id()).set(true))),
          object.name().span());
    }
  }

  private void addUse(String item, Thing target, List<Response> responses) {
    Response first = responses.get(0);
    addResponses(
        new Choice.Hints(first.tags(), "use", List.of(item, target.id())),
        shared.sentences.use(world.object(item), target, first),
        BlockWriter.all(bits.here(scene, target.spot()).holds(), bits.carried(item).holds()),
        responses);
  }

  private void addResponses(
      Choice.Hints hints, Text text, Condition atHand, List<Response> responses) {
    int last = responses.size() - 1;
    // If no earlier one holds, the guard has shown that the last one does.
    List<Statement> body =
        atHand.isNever()
            ? showScene
            : SceneCode.firstThatHolds(
                responses.subList(0, last), this::respond, respond(responses.get(last)));
    Condition applies = BlockWriter.any(responses.stream().map(Response::condition).toList());
    add(hints, text, BlockWriter.all(atHand, applies), body, responses.get(0).id().span());
  }

  private List<Statement> respond(Response response) {
    return act(response.lineOr(List.of()), response.code(), List.of());
  }

  private List<Statement> act(List<Statement> line, CommandList run, List<Statement> afterwards) {
    return BlockWriter.join(
        countTurn,
        line,
        code.commands(run),
        afterwards,
        code.outcome(run, scene.description()),
        showScene);
  }

  private void add(
      Choice.Hints hints, Text text, Condition guard, List<Statement> body, Span span) {
    String id = hints.verb() + ":" + String.join(":", hints.subjects());
    // The game may write $health, and then only the guards run again.
    Condition whileAlive = BlockWriter.all(shared.alive(), guard);
    Choice first =
        choices.putIfAbsent(id, new Choice(id, true, text, whileAlive, body, hints, null, span));
    if (first != null) {
      shared.diagnostics.add(Diagnostic.duplicate("choice id", id, span, first.span()));
    }
  }
}
