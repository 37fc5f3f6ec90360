package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.play.Notation;
import dev.storykiln.compiler.walkthrough.Instruction.Kind;
import dev.storykiln.runtime.Playthrough;
import java.util.List;
import java.util.Locale;

/** Makes moves in a game, and writes them down as a walkthrough. */
public final class Recording {
  private final Playthrough play;
  private final StringBuilder steps = new StringBuilder();
  private String location = "";

  /**
   * Follows a game that is on its first screen.
   *
   * @param opening the moves that it was started with
   */
  public Recording(Playthrough play, long seed, List<String> opening) {
    this.play = play;
    add(steps, Kind.STORY, play.story().id());
    add(steps, Kind.SEED, Long.toString(seed));
    steps.append('\n');
    opening.forEach(move -> add(steps, Kind.MOVE, move));
    if (!play.locale().equals(Locale.ROOT)) {
      add(steps, Kind.MOVE, WalkthroughMoves.LOCALE + play.locale().toLanguageTag());
    }
    noteLocation();
  }

  /** As {@link Moves#make}. A move that fails is not written down. */
  public boolean make(String move) {
    List<Integer> meant = WalkthroughMoves.choices(play, Instruction.plain(move));
    String name = meant.size() == 1 ? WalkthroughMoves.lastingName(play, meant.get(0)) : move;
    boolean changed = Moves.make(play, move);
    add(steps, Kind.MOVE, name);
    noteLocation();
    return changed;
  }

  public void restart() {
    play.restart();
    add(steps, Kind.MOVE, WalkthroughMoves.RESTART);
    noteLocation();
  }

  /** The moves so far, then all that holds on the current screen. */
  public String text() {
    StringBuilder out = new StringBuilder(steps).append('\n');
    for (int i = 0; i < play.lineCount(); i++) {
      add(out, Kind.SHOWS, play.lineText(i));
    }
    Observations.cues(play).forEach(cue -> add(out, Kind.CUE, cue));
    Observations.tags(play).forEach(tag -> add(out, Kind.TAG, tag));
    for (int i = 0; i < play.choiceCount(); i++) {
      add(out, Kind.OFFERS, WalkthroughMoves.lastingName(play, i));
    }
    play.story().flags().stream().filter(play::flag).forEach(flag -> add(out, Kind.FLAG, flag));
    for (String name : play.globals().names()) {
      Object value = play.globals().get(name);
      if (!(value instanceof Boolean)) {
        out.append(Instruction.plain("$" + name + " = " + Notation.write(value))).append('\n');
      }
    }
    play.inventory().forEach(item -> add(out, Kind.CARRIES, item));
    add(out, Kind.ENDING, play.ending());
    return out.append(play.ended() ? Kind.ENDED.keyword + "\n" : "").toString();
  }

  private void noteLocation() {
    if (!location.equals(play.location())) {
      location = play.location();
      add(steps, Kind.AT, location);
    }
  }

  private static void add(StringBuilder out, Kind kind, String value) {
    String plain = Instruction.plain(value);
    if (!plain.isEmpty()) {
      out.append(kind.keyword).append(' ').append(plain).append('\n');
    }
  }
}
