package dev.storykiln.tools.serve;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.play.ScreenJson;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a tab's game. The tab holds the game as a save and sends it with its moves, so the
 * server keeps no game, and an edit to the story reaches it as any old save would be migrated.
 */
final class Turn {
  /** As many saves as a page keeps for undo. */
  private static final int HISTORY = 100;

  /** Without a save, the game starts from the seed. Moves are those of {@link Moves}. */
  @SuppressWarnings("ArrayRecordComponent") // Jackson reads Base64 into an array.
  record Order(
      @Nullable String story,
      byte @Nullable [] save,
      long seed,
      @Nullable String locale,
      boolean restart,
      @Nullable List<String> moves) {}

  private final ObjectNode json = Json.object();
  private final ArrayNode passed = json.putArray("passed");
  private final ArrayNode notes = json.putArray("notes");

  private Turn() {}

  static Reply answer(Library library, Request request) throws IOException {
    Order order = request.body(Order.class, "a story's id, a save and moves, as a JSON object");
    Edition edition = library.edition(String.valueOf(order.story()));
    Turn turn = new Turn();
    Playthrough play;
    try {
      play = turn.play(edition.story(), order);
    } catch (IllegalArgumentException e) {
      throw new Refusal(Refusal.BAD_REQUEST, String.valueOf(e.getMessage()));
    }
    turn.describe(play);
    if (library.isLive()) {
      turn.json.set("author", Panel.inspect(edition, play));
    }
    return Reply.json(turn.json);
  }

  private Playthrough play(Story story, Order order) {
    List<String> moves =
        Objects.requireNonNullElse(order.moves(), List.<String>of()).stream()
            .map(String::valueOf)
            .toList();
    byte[] save = order.save();
    Playthrough play =
        save == null
            ? Moves.start(story, order.seed(), moves)
            : story.restore(save, note -> notes.add(note.message()));
    if (order.locale() != null) {
      play.setLocale(Locale.forLanguageTag(order.locale()));
    }
    if (order.restart()) {
      passed.add(play.save());
      play.restart();
    }
    make(play, moves.subList(save == null ? Moves.beforeOpening(moves) : 0, moves.size()));
    return play;
  }

  /**
   * A story error leaves the game on the screen before it, which is what an author wants to see.
   */
  private void make(Playthrough play, List<String> moves) {
    try {
      for (int i = 0; i < moves.size(); i++) {
        byte[] before = moves.size() - i <= HISTORY ? play.save() : null;
        if (Moves.make(play, moves.get(i)) && before != null) {
          passed.add(before);
        }
      }
    } catch (StoryException e) {
      json.put("fault", e.getMessage());
    }
  }

  private void describe(Playthrough play) {
    json.putRawValue("screen", new RawValue(ScreenJson.of(play)));
    json.put("save", play.save());
    json.put("locale", play.locale().equals(Locale.ROOT) ? "" : play.locale().toLanguageTag());
    json.putPOJO("items", play.inventory().stream().map(play::itemTitle).toList());
    ObjectNode names = json.putObject("names");
    play.story().characters().forEach(id -> names.put(id, play.characterName(id)));
  }
}
