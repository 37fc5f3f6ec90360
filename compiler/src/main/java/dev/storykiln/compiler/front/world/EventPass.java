package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.world.World.Event;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Response;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Handles the active events of one scene, in one pass by rank. Only an event that can be started
 * after its turn needs more: it is marked if it is skipped, and a second block catches up on it.
 */
final class EventPass {
  /** What handling an event does here, and the events that it can start. */
  private record Handler(Event event, List<Statement> body, List<Event> starts) {
    boolean startsEarlier() {
      return starts.stream().anyMatch(started -> started.rank() < event.rank());
    }
  }

  private final WorldLowering shared;
  private final Scene scene;
  private final SceneCode code;
  private final NavigableMap<Integer, Handler> handlers = new TreeMap<>();
  private final Map<Integer, Handler> late = new TreeMap<>();

  EventPass(WorldLowering shared, Scene scene, SceneCode code) {
    this.shared = shared;
    this.scene = scene;
    this.code = code;
    scene.reactions().keySet().forEach(id -> handler(shared.world.event(id)));
    for (Thing character : shared.things(scene, Kind.CHARACTER)) {
      Condition here = shared.bits.here(scene, character.spot()).holds();
      for (Map.Entry<String, List<Response>> reaction : character.reactions().entrySet()) {
        Handler handler = handler(shared.world.event(reaction.getKey()));
        BlockWriter.append(
            handler.body(), BlockWriter.when(here, react(handler, reaction.getValue(), List.of())));
      }
    }
    for (Handler handler : handlers.values()) {
      handler.starts().removeIf(this::isSilent);
    }
    for (Handler handler : List.copyOf(handlers.descendingMap().values())) {
      findLate(handler);
    }
  }

  private boolean isSilent(Event event) {
    Handler handler = handlers.get(event.rank());
    return (handler == null ? event.defaultLine() : handler.body()).isEmpty();
  }

  private Handler handler(Event event) {
    Handler handler = handlers.get(event.rank());
    if (handler == null) {
      handler = new Handler(event, new ArrayList<>(), new ArrayList<>());
      List<Response> responses = scene.reactions().getOrDefault(event.id(), List.of());
      handler.body().addAll(react(handler, responses, event.defaultLine()));
      handlers.put(event.rank(), handler);
    }
    return handler;
  }

  private List<Statement> react(
      Handler handler, List<Response> responses, List<Statement> defaultLine) {
    for (Response response : responses) {
      for (CommandList.Command command : response.code().commands()) {
        if (command instanceof CommandList.StateWrite effect
            && effect.statement() instanceof Statement.SetFlag set
            && set.value()
            && shared.world.events().containsKey(set.flag().name())) {
          handler.starts().add(shared.world.event(set.flag().name()));
        }
      }
    }
    return SceneCode.firstThatHolds(
        responses,
        response ->
            BlockWriter.join(
                response.lineOr(defaultLine),
                code.commands(response.code()),
                code.outcome(response.code(), List.of())),
        defaultLine);
  }

  /** Finds the earlier events that this one can start, directly or through one another. */
  private void findLate(Handler trigger) {
    Deque<Event> started = new ArrayDeque<>(trigger.starts());
    while (!started.isEmpty()) {
      Event event = started.remove();
      if (event.rank() < trigger.event().rank() && !late.containsKey(event.rank())) {
        late.put(event.rank(), handler(event));
        started.addAll(handler(event).starts());
      }
    }
  }

  void write(BlockWriter out) {
    Label catchUp = late.isEmpty() ? null : out.newLabel("catch up");
    List<Handler> triggers = handlers.values().stream().filter(Handler::startsEarlier).toList();
    int triggersLeft = triggers.size();
    for (int i = 0; catchUp != null && i < triggers.size() - 1; i++) {
      out.add(shared.bits.bookmark(triggers.get(i).event()).set(false));
    }
    for (Handler handler : late.values()) {
      out.add(shared.bits.skipped(handler.event()).set(false));
    }
    List<Statement> waysBack = new ArrayList<>();
    int next = 0;
    for (Handler handler : handlers.values()) {
      Event event = handler.event();
      shared.defaults.write(out, next, event.rank(), scene.location().span());
      next = event.rank() + 1;
      if (catchUp == null || !handler.startsEarlier()) {
        out.add(inTurn(handler, List.of()));
        continue;
      }
      // The last way back is the one that is left, and needs no bookmark.
      Bit bookmark = --triggersLeft == 0 ? Bit.fixed(true) : shared.bits.bookmark(event);
      Label after = out.newLabel("after " + event.id());
      out.add(inTurn(handler, BlockWriter.join(bookmark.set(true), jump(catchUp))));
      out.continueAt(after);
      waysBack.addAll(
          BlockWriter.when(bookmark.holds(), BlockWriter.join(bookmark.set(false), jump(after))));
    }
    shared.defaults.write(out, next, shared.world.events().size(), scene.location().span());
    if (catchUp != null) {
      shared.story.define(catchUp, BlockWriter.join(catchUp(catchUp), waysBack));
    }
  }

  private List<Statement> inTurn(Handler handler, List<Statement> afterwards) {
    Condition active = new Condition.IsSet(handler.event().active());
    List<Statement> body = BlockWriter.join(handler.body(), afterwards);
    return late.containsKey(handler.event().rank())
        ? BlockWriter.when(active, body, shared.bits.skipped(handler.event()).set(true))
        : BlockWriter.when(active, body);
  }

  /** Each round clears a mark and none sets one, so the loop ends. */
  private List<Statement> catchUp(Label again) {
    List<Statement> body = new ArrayList<>();
    for (Handler handler : late.values()) {
      Bit skipped = shared.bits.skipped(handler.event());
      Condition due =
          BlockWriter.all(skipped.holds(), new Condition.IsSet(handler.event().active()));
      List<Statement> repeat = handler.startsEarlier() ? jump(again) : List.of();
      body.addAll(
          BlockWriter.when(due, BlockWriter.join(skipped.set(false), handler.body(), repeat)));
    }
    return body;
  }

  private List<Statement> jump(Label target) {
    return BlockWriter.jump(target, scene.location());
  }
}
