package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Response;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Diagnostic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lowers code as it runs in one scene, and notes the endings that it leads to there. */
final class SceneCode {
  private final WorldLowering shared;
  private final Scene scene;
  private final Map<Menu.EndingKind, Label> endings = new EnumMap<>(Menu.EndingKind.class);

  SceneCode(WorldLowering shared, Scene scene) {
    this.shared = shared;
    this.scene = scene;
  }

  /** The blocks that are jumped to, for the caller to define. */
  Map<Menu.EndingKind, Label> endings() {
    return endings;
  }

  List<Statement> commands(CommandList code) {
    List<Statement> body = new ArrayList<>();
    for (CommandList.Command command : code.commands()) {
      if (command instanceof CommandList.SetPresence place) {
        body.addAll(shared.bits.here(scene, place.spot()).set(place.present()));
      } else if (command instanceof CommandList.StateWrite effect) {
        body.add(effect.statement());
      } else if (command instanceof CommandList.Unlock unlock) {
        Door door = shared.world.door(unlock.door());
        if (door.keys().contains(unlock.key().id())) {
          body.addAll(shared.bits.locked(door).set(false));
        }
      }
    }
    return body;
  }

  /**
   * Ends the story if the code has done so.
   *
   * @param unsaid the lines that the screen would still lack
   */
  List<Statement> outcome(CommandList code, List<Statement> unsaid) {
    return BlockWriter.join(
        code.commands().stream().anyMatch(this::writesHealth) ? endIfDead(unsaid) : List.of(),
        code.ending() == Menu.EndingKind.UNMARKED ? List.of() : end(code.ending(), unsaid));
  }

  List<Statement> endIfDead(List<Statement> unsaid) {
    Condition dead = Condition.not(shared.alive());
    return dead.isNever() ? List.of() : BlockWriter.when(dead, end(Menu.EndingKind.LOSE, unsaid));
  }

  private boolean writesHealth(CommandList.Command command) {
    if (!(command instanceof CommandList.StateWrite effect
        && effect.statement() instanceof Statement.Assign assign
        && assign.variable().name().equals("health"))) {
      return false;
    }
    if (shared.world.health() == null) {
      shared.diagnostics.add(
          Diagnostic.warning(assign.variable().span(), "this world has no \"health\"")
              .withHelp("without it, $health is a plain variable, and 0 ends nothing"));
    }
    return true;
  }

  private List<Statement> end(Menu.EndingKind ending, List<Statement> unsaid) {
    Label label =
        endings.computeIfAbsent(ending, how -> shared.story.label(scene.id() + " (" + how + ")"));
    return BlockWriter.join(unsaid, BlockWriter.jump(label, scene.location()));
  }

  /** Runs the body of the first response that holds, or else the last argument. */
  static List<Statement> firstThatHolds(
      List<Response> responses,
      Function<Response, List<Statement>> body,
      List<Statement> otherwise) {
    List<Statement> chain = otherwise;
    for (int i = responses.size() - 1; i >= 0; i--) {
      chain = BlockWriter.when(responses.get(i).condition(), body.apply(responses.get(i)), chain);
    }
    return chain;
  }
}
