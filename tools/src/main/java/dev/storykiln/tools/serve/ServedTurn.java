package dev.storykiln.tools.serve;

import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.session.Order;
import dev.storykiln.tools.session.ScreenData;
import dev.storykiln.tools.session.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Turn} with what only an author needs: moves, and a screen told again after an edit. */
final class ServedTurn {
  /** As many saves as a page keeps for undo. */
  private static final int HISTORY = 100;

  private static final Pattern FLAG_WRITE = Pattern.compile("set:(.+)=(true|false)");

  /**
   * An {@link Order} and more.
   *
   * @param moves those of {@link Moves}, to make after the order
   * @param lead what led to the save's screen
   */
  record Body(
      @Nullable String story,
      @Nullable String save,
      long seed,
      @Nullable String locale,
      boolean restart,
      @Nullable String choice,
      int number,
      @Nullable List<String> moves,
      @Nullable Body lead) {}

  private final StoryVersion version;
  private final Turn turn;

  /** The saves from before each move. */
  private final List<String> passed = new ArrayList<>();

  private ServedTurn(StoryVersion version, Body body) {
    List<String> moves =
        Objects.requireNonNullElse(body.moves(), List.<String>of()).stream()
            .map(String::valueOf)
            .toList();
    Story story = version.story();
    Order order =
        new Order(
            body.save(), body.seed(), body.locale(), body.restart(), body.choice(), body.number());
    this.version = version;
    this.turn = Turn.take(story, order, () -> Moves.start(story, body.seed(), moves));
    for (int i = body.save() == null ? Moves.beforeOpening(moves) : 0; i < moves.size(); i++) {
      String move = moves.get(i);
      boolean remembered = moves.size() - i <= HISTORY;
      turn.attempt(() -> make(move, remembered));
    }
  }

  static Reply answer(Library library, Request request) throws IOException {
    Body body = request.body(Body.class, "a story's id, a save and moves, as a JSON object");
    StoryVersion version = library.version(String.valueOf(body.story()));
    ServedTurn served;
    try {
      served = new ServedTurn(version, body).retold(body.lead());
    } catch (IllegalArgumentException e) {
      throw new HttpException(HttpException.BAD_REQUEST, String.valueOf(e.getMessage()));
    }
    Map<String, Object> answer = served.turn.describe();
    answer.put("passed", served.passed);
    if (library.isLive()) {
      answer.put("author", Panel.inspect(version, served.turn.play()));
    }
    return Reply.json(answer);
  }

  private void make(String move, boolean remembered) {
    String before = remembered ? turn.save() : null;
    if ((writeInspectableFlag(move) || Moves.make(turn.play(), move)) && before != null) {
      passed.add(before);
    }
  }

  private boolean writeInspectableFlag(String move) {
    Matcher write = FLAG_WRITE.matcher(move);
    return write.matches()
        && version.hasSource()
        && version
            .inspectableFlags()
            .set(turn.play(), write.group(1), write.group(2).equals("true"));
  }

  /**
   * A save cannot know of lines that an edit has added to its screen; doing again what led there
   * does. That is shown only if it ends in the same state.
   */
  private ServedTurn retold(@Nullable Body lead) {
    if (lead == null || !version.hasSource()) {
      return this;
    }
    try {
      ServedTurn again = new ServedTurn(version, lead);
      again.turn.play().setLanguageTag(turn.play().languageTag());
      return !again.turn.failed() && again.state().equals(state()) ? again : this;
    } catch (IllegalArgumentException | StoryException noLongerPossible) {
      return this;
    }
  }

  private List<?> state() {
    return Stream.of("location", "flags", "variables", "inventory", "events", "health")
        .map(ScreenData.of(turn.play())::get)
        .toList();
  }
}
