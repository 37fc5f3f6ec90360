package dev.storykiln.compiler.patch;

import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Plays a story as many players would, and saves wherever one stands in a new situation: on a
 * screen, by a choice, with a flag or an object that no earlier save had there.
 */
final class OldSaves {
  /** A save, and the moves that make it. */
  @SuppressWarnings("ArrayRecordComponent") // They are never compared.
  record SavedGame(byte[] save, String location, long seed, List<String> moves) {}

  private static final int MOST_STEPS = 400;

  /** The search ends after this many games in a row that have met nothing new. */
  private static final int PATIENCE = 300;

  private final Story story;
  private final List<String> answers;
  private final List<String> entrances;
  private final Map<String, Integer> taken = new HashMap<>();
  private final Set<Long> met = new HashSet<>();

  /** A compiled story does not say how its game plays it, so the edited one stands in for that. */
  OldSaves(Story story, StoryIr edited) {
    this.story = story;
    answers = answers(story, edited);
    entrances = edited.about().entrances().stream().filter(story.places()::contains).toList();
  }

  /** The moves that stand in for the functions that a story cannot do without. */
  static List<String> answers(Story story, StoryIr edited) {
    List<String> moves = new ArrayList<>();
    for (ExternalFunction function : edited.externalFunctions()) {
      if (function.required() && story.gameFunctions().contains(function.name())) {
        boolean text = function.resultTypes().equals(Set.of(ValueType.STRING));
        long number = function.result() == null ? 1 : function.result().max();
        moves.add("answer:" + function.name() + "=" + (text ? "text" : number));
      }
    }
    return moves;
  }

  /** False if the time ran out while it was still meeting new situations. */
  boolean make(Consumer<SavedGame> consumer, BooleanSupplier hasTime) {
    int idle = 0;
    for (long seed = 1; idle < PATIENCE; seed++) {
      if (!hasTime.getAsBoolean()) {
        return false;
      }
      int before = met.size();
      try {
        walk(seed, consumer, hasTime);
      } catch (StoryException | IllegalArgumentException oldFault) {
        // No player has a save from beyond a fault of the old version.
      }
      idle = met.size() > before ? 0 : idle + 1;
    }
    return true;
  }

  private void walk(long seed, Consumer<SavedGame> consumer, BooleanSupplier hasTime) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> moves = new ArrayList<>(answers);
    Playthrough play = Moves.start(story, seed, moves);
    String way = "";
    for (int step = 0; step < MOST_STEPS && hasTime.getAsBoolean(); step++) {
      if (isNew(play, way)) {
        consumer.accept(new SavedGame(play.save(), play.location(), seed, List.copyOf(moves)));
      }
      if (play.ended() && entrances.isEmpty()) {
        return;
      } else if (play.ended()) {
        way = "goto:" + entrances.get(random.nextInt(entrances.size()));
        moves.add(way);
      } else {
        int choice = pick(play, random, seed % 2 == 0);
        way = play.choiceId(choice);
        moves.add(Integer.toString(choice + 1));
      }
      taken.merge(way, 1, Integer::sum);
      Moves.make(play, moves.get(moves.size() - 1));
    }
  }

  /** A curious player leans to what has seldom been chosen. */
  private int pick(Playthrough play, SplittableRandom random, boolean curious) {
    int best = random.nextInt(play.choiceCount());
    for (int i = 0; curious && i < play.choiceCount(); i++) {
      boolean rarer =
          taken.getOrDefault(play.choiceId(i), 0) < taken.getOrDefault(play.choiceId(best), 0);
      best = rarer && random.nextInt(4) > 0 ? i : best;
    }
    return best;
  }

  private boolean isNew(Playthrough play, String way) {
    long screen = play.location().hashCode();
    for (int i = 0; i < play.choiceCount(); i++) {
      screen = screen * 1_000_003 + play.choiceId(i).hashCode();
    }
    boolean isNew = met.add(screen * 1_000_003 + way.hashCode());
    long place = (long) play.location().hashCode() << Integer.SIZE;
    List<String> flags = story.flags();
    for (int i = 0; i < Math.min(flags.size(), 64); i++) {
      isNew |= met.add(place + 2L * i + (play.flag(flags.get(i)) ? 1 : 0));
    }
    for (String item : play.inventory()) {
      isNew |= met.add(place + item.hashCode());
    }
    return isNew;
  }
}
