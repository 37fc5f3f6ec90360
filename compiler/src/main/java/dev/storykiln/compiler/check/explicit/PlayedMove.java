package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.ScreenRules;
import dev.storykiln.compiler.check.report.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One move of a game, with all the moves before it.
 *
 * @param move null for the opening
 * @param guessed whether the game has made up an answer for a function that declares no range
 */
record PlayedMove(
    @Nullable PlayedMove previous,
    @Nullable Move move,
    List<Long> rolls,
    List<Answered> answers,
    int length,
    boolean guessed,
    @Nullable Arrival arrival) {
  record Answered(String function, String value) {}

  /** The screen that it ends on. */
  record Arrival(Configuration state, ScreenRules.Judgement judgement) {}

  Configuration screen() {
    return Objects.requireNonNull(arrival).state();
  }

  ScreenRules.Judgement judgement() {
    return Objects.requireNonNull(arrival).judgement();
  }

  /** That of its screen, or if it has failed of the one before; empty if there is none. */
  String location() {
    if (arrival != null) {
      return judgement().menu().location().id();
    }
    return previous == null ? "" : previous.location();
  }

  /** From the opening on. */
  List<PlayedMove> all() {
    Deque<PlayedMove> history = new ArrayDeque<>();
    for (PlayedMove played = this; played != null; played = played.previous) {
      history.addFirst(played);
    }
    return List.copyOf(history);
  }

  Trace trace() {
    List<String> moves = new ArrayList<>();
    Map<String, List<String>> due = new LinkedHashMap<>();
    for (PlayedMove played : all()) {
      played.rolls.forEach(roll -> moves.add(Trace.roll(roll)));
      played.answers.forEach(
          answer ->
              due.computeIfAbsent(answer.function(), key -> new ArrayList<>()).add(answer.value()));
      // Nothing stands between the opening's answers and the first move's, so they are one list.
      if (played.move != null || played.length == length) {
        due.forEach(
            (function, values) -> moves.add("answer:" + function + "=" + String.join("|", values)));
        due.clear();
      }
      if (played.move != null) {
        moves.add(spell(played.move));
      }
    }
    return new Trace(List.copyOf(moves));
  }

  private static String spell(Move move) {
    if (move instanceof Move.Choose choose) {
      return Integer.toString(choose.index() + 1);
    } else if (move instanceof Move.Enter enter) {
      return "goto:" + enter.place().name();
    } else if (move instanceof Move.WriteFlag write) {
      return Trace.write(write.flag().name(), write.value());
    }
    Move.WriteVariable write = (Move.WriteVariable) move;
    return Trace.write(write.variable().name(), Move.spell(write.value()));
  }
}
