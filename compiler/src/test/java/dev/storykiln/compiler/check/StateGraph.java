package dev.storykiln.compiler.check;

import dev.storykiln.compiler.interpreter.InterpretedStory;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists every state of a small random story by playing it on the runtime. */
final class StateGraph {
  /** The story has too many states to list. */
  static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** A choice's id, or the name that the game writes. */
  record Move(String name, boolean isChoice, boolean restarts, long treasure, Screen to) {}

  static final class Screen {
    final Playthrough play;
    final Menu menu;
    final List<Choice> offered = new ArrayList<>();
    final List<Move> moves = new ArrayList<>();

    Screen(Playthrough play, Menu menu) {
      this.play = play;
      this.menu = menu;
      for (int i = 0; i < play.choiceCount(); i++) {
        String id = play.choiceId(i);
        offered.add(menu.choices().stream().filter(c -> c.id().equals(id)).findFirst().get());
      }
    }
  }

  /** The generators compare visits with 2 at most. */
  private static final int MANY_VISITS = 3;

  private static final Pattern WANTS_ROLL = Pattern.compile("random\\((\\S+), (\\S+)\\) cannot");

  final StoryIr ir;
  final List<Screen> screens = new ArrayList<>();
  final Set<Screen> openings = new HashSet<>();
  final Set<String> errors = new TreeSet<>();

  private final Layout layout;
  private final boolean countsTreasure;
  private final int maxScreens;
  private final Map<List<Long>, Screen> known = new HashMap<>();

  StateGraph(StoryIr ir, Story story, boolean countsTreasure, int maxScreens) {
    this.ir = ir;
    this.layout = new Layout(ir);
    this.countsTreasure = countsTreasure;
    this.maxScreens = maxScreens;
    everyRoll(new long[0], rolls -> story.start(0, rolls), play -> openings.add(add(play)));
    for (int i = 0; i < screens.size(); i++) {
      expand(screens.get(i));
    }
  }

  Screen find(Playthrough play) {
    return known.get(key(play));
  }

  static long treasures(Playthrough play) {
    return play.story().variables().contains("treasures") ? play.variable("treasures") : 0;
  }

  private void expand(Screen from) {
    for (int i = 0; i < from.offered.size(); i++) {
      int index = i;
      Choice choice = from.offered.get(i);
      move(from, choice.id(), true, choice.restarts(), play -> play.choose(index));
    }
    for (FlagSymbol flag : ir.state().externalFlags()) {
      move(from, flag.name(), false, false, p -> p.setFlag(flag.name(), !p.flag(flag.name())));
    }
    for (State.External external : ir.state().externalVariables()) {
      String name = external.variable().name();
      for (long value = external.range().min(); value <= external.range().max(); value++) {
        long written = value;
        move(from, name, false, false, play -> play.setVariable(name, written));
      }
    }
  }

  private void move(
      Screen from, String name, boolean isChoice, boolean restarts, Consumer<Playthrough> act) {
    everyRoll(
        new long[0],
        rolls -> {
          Playthrough play = from.play.copy();
          Arrays.stream(rolls).forEach(play::fixRoll);
          act.accept(play);
          return play;
        },
        play -> {
          long found = treasures(play) - treasures(from.play);
          from.moves.add(new Move(name, isChoice, restarts, found, add(play)));
        });
  }

  /** A roll that no dice can give makes the runtime say whether it wants another, and its range. */
  private void everyRoll(
      long[] rolls, Function<long[], Playthrough> step, Consumer<Playthrough> outcome) {
    long[] more = Arrays.copyOf(rolls, rolls.length + 1);
    more[rolls.length] = Long.MAX_VALUE;
    Playthrough result;
    try {
      result = step.apply(more);
    } catch (StoryException e) {
      Matcher range = WANTS_ROLL.matcher(e.getMessage());
      if (!range.find()) {
        errors.add(e.getMessage());
        return;
      }
      long low = Long.parseLong(range.group(1));
      long high = Long.parseLong(range.group(2));
      if (rolls.length > 2 || (double) high - low > 10) {
        throw new TooLarge();
      }
      for (long roll = low; roll <= high; roll++) {
        more[rolls.length] = roll;
        everyRoll(more, step, outcome);
      }
      return;
    }
    // A game that is kept must not have the unused roll waiting.
    outcome.accept(find(result) == null ? step.apply(rolls) : result);
  }

  private Screen add(Playthrough play) {
    return known.computeIfAbsent(
        key(play),
        key -> {
          if (screens.size() == maxScreens) {
            throw new TooLarge();
          }
          screens.add(new Screen(play, ir.menus().get(menu(play))));
          return screens.get(screens.size() - 1);
        });
  }

  private List<Long> key(Playthrough play) {
    Machine machine = InterpretedStory.copyOf(play);
    long[] words = machine.words;
    ir.state().properties().stream()
        .mapToInt(layout::word)
        .filter(word -> word != Layout.CONSTANT)
        .forEach(word -> words[word] = 0);
    for (VariableSymbol variable : ir.state().variables()) {
      int word = layout.place(variable);
      if (variable.key().kind().equals("visits")) {
        words[word] = Math.min(words[word], MANY_VISITS);
      } else if (variable.name().equals("turns")
          || (variable.name().equals("treasures") && !countsTreasure)) {
        words[word] = 0;
      }
    }
    List<Long> key = new ArrayList<>(List.of((long) machine.menu()));
    Arrays.stream(words).forEach(key::add);
    key.addAll(Screens.pendingCalls(machine));
    return key;
  }

  private static int menu(Playthrough play) {
    return InterpretedStory.copyOf(play).menu();
  }
}
