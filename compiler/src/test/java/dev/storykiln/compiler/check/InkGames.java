package dev.storykiln.compiler.check;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.runtime.spi.Machine;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Lists every state of a small ink story by playing it on the runtime with its own dice, and
 * applies the checker's rules to the list. The story must only ever test its read counts.
 */
final class InkGames {
  static final String ENDLESS = "runtime-error in a loop";

  private static final int MOST_SCREENS = 120;
  private static final int MOST_OUTCOMES = 8;

  /** A step has no more outcomes once so many seeds in a row bring none. */
  private static final int SEEDS = 100;

  private record Step(String choice, Screen to) {}

  private static final class Screen {
    Playthrough play;
    final List<Step> steps = new ArrayList<>();

    boolean isStuck() {
      return play.ending().equals("stuck");
    }

    boolean isEnding() {
      return play.ended() && !isStuck();
    }
  }

  /** A line for each ending, story error, stuck screen and point of no return. */
  final Set<String> verdicts = new TreeSet<>();

  final Set<String> offered = new HashSet<>();
  private final StoryIr ir;
  private final Layout layout;
  private final boolean hasDice;
  private final Map<ByteBuffer, Screen> known = new HashMap<>();
  private final List<Screen> screens = new ArrayList<>();
  private final Set<Screen> canEnd = new HashSet<>();

  InkGames(StoryIr ir, Story story) {
    this.ir = ir;
    layout = new Layout(ir);
    hasDice = Pattern.compile("RANDOM|shuffle|\\{\\W*~").matcher(ir.files().get(0).text()).find();
    Set<Screen> openings = outcomes(story::start);
    for (int i = 0; i < screens.size(); i++) {
      expand(screens.get(i));
    }
    for (int before = -1; before < canEnd.size(); ) {
      before = canEnd.size();
      screens.stream()
          .filter(
              screen ->
                  screen.isEnding()
                      || screen.steps.stream().anyMatch(step -> canEnd.contains(step.to())))
          .forEach(canEnd::add);
    }
    boolean meantToEnd = !canEnd.isEmpty() || ir.files().get(0).text().contains("END");
    if (meantToEnd && openings.stream().anyMatch(this::isTrapped)) {
      verdicts.add("trap ");
    }
    for (Screen screen : screens) {
      if (screen.play.ended()) {
        verdicts.add(
            (screen.isStuck() ? "stuck " : "win ")
                + ir.menus().get(machineOf(screen.play).menu()).span());
      }
      for (Step step : canEnd.contains(screen) ? screen.steps : List.<Step>of()) {
        if (isTrapped(step.to())) {
          verdicts.add("trap " + step.choice());
        }
      }
    }
  }

  /** Any jump of an endless loop may be the one that meets the limit. */
  static String error(String problem, int line) {
    return problem.endsWith("without a decision") ? ENDLESS : "runtime-error " + line;
  }

  boolean isTrapped(Playthrough play) {
    return isTrapped(known.get(key(play)));
  }

  private boolean isTrapped(Screen screen) {
    return !canEnd.contains(screen) && !screen.isStuck();
  }

  private void expand(Screen from) {
    for (int i = 0; i < from.play.choiceCount(); i++) {
      int index = i;
      String id = from.play.choiceId(i);
      offered.add(id);
      outcomes(
              seed -> {
                Playthrough play = from.play.copy();
                machineOf(play).memory.dice.state = seed;
                play.choose(index);
                return play;
              })
          .forEach(to -> from.steps.add(new Step(id, to)));
    }
  }

  private Set<Screen> outcomes(Function<Long, Playthrough> step) {
    Set<Screen> found = new HashSet<>();
    for (long seed = 0, stop = hasDice ? SEEDS : 1; seed < stop; seed++) {
      try {
        Playthrough play = step.apply(seed);
        boolean rolled = machineOf(play).memory.dice.state != seed;
        stop = !rolled ? 0 : found.add(add(play)) ? seed + SEEDS : stop;
        found.add(add(play));
      } catch (StoryException e) {
        verdicts.add(error(e.problem(), e.line()));
      }
      if (found.size() > MOST_OUTCOMES || screens.size() > MOST_SCREENS) {
        throw new StateGraph.TooLarge();
      }
    }
    return found;
  }

  private Screen add(Playthrough play) {
    return known.computeIfAbsent(
        key(play),
        key -> {
          Screen screen = new Screen();
          screen.play = play;
          screens.add(screen);
          return screen;
        });
  }

  private ByteBuffer key(Playthrough play) {
    Machine machine = machineOf(play);
    machine.memory.dice.state = 0;
    for (VariableSymbol variable : ir.state().variables()) {
      if (variable.key().kind().equals("visits")) {
        machine.words[layout.place(variable)] = Math.min(1, machine.words[layout.place(variable)]);
      }
    }
    return ByteBuffer.wrap(play.save());
  }

  /** The game's own, where the runtime hands out only copies. */
  private static Machine machineOf(Playthrough play) {
    try {
      Field field = play.getClass().getDeclaredField("machine");
      field.setAccessible(true);
      return (Machine) field.get(play);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }
}
