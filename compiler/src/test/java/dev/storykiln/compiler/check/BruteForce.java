package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.StateGraph.Move;
import dev.storykiln.compiler.check.StateGraph.Screen;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.runtime.Playthrough;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The checker's rules, applied to a list of states. */
final class BruteForce {
  final Set<Screen> stuck;
  final Set<Screen> trapped;
  final Set<Screen> unwinnable;

  /** One line for each finding and ending, apart from story errors. */
  final Set<String> verdicts = new TreeSet<>();

  /** The most treasure, unless there is no most. */
  OptionalLong richest = OptionalLong.empty();

  private final StateGraph graph;
  private final StoryIr ir;

  BruteForce(StateGraph graph) {
    this.graph = graph;
    this.ir = graph.ir;
    Set<Screen> free = leadingTo(s -> ends(s) || !s.offered.isEmpty(), move -> !move.isChoice());
    Set<Screen> canEnd = leadingTo(this::ends, move -> true);
    Set<Screen> canWin = leadingTo(this::wins, move -> !move.restarts());
    boolean closed = ir.about().goal() != null || ir.menus().stream().anyMatch(BruteForce::isWin);
    stuck = where(s -> !free.contains(s));
    trapped = where(s -> closed && free.contains(s) && !canEnd.contains(s));
    unwinnable = where(s -> closed && canEnd.contains(s) && !canWin.contains(s) && !ends(s));
    stuck.forEach(s -> verdicts.add("stuck " + s.play.location() + " " + s.menu.span()));
    entrances("trap", trapped);
    entrances("unwinnable", unwinnable);
    for (Screen end : where(this::ends)) {
      verdicts.add((wins(end) ? "win " : "lose ") + end.play.location() + " " + end.menu.span());
    }
    coverage();
    if (ir.about().format().equals("adventure") && !graph.screens.isEmpty()) {
      treasure();
    }
  }

  boolean ends(Screen screen) {
    return screen.menu.choices().isEmpty()
        || !screen.play.ending().isEmpty()
        || screen.offered.stream().anyMatch(Choice::restarts)
        || (ir.about().goal() != null && holds(ir.about().goal(), screen.play));
  }

  boolean wins(Screen screen) {
    return ends(screen)
        && !screen.play.ending().equals("lose")
        && (ir.about().goal() == null || holds(ir.about().goal(), screen.play));
  }

  private static boolean isWin(Menu menu) {
    return switch (menu.ending()) {
      case WIN -> true;
      case LOSE, STUCK -> false;
      case UNMARKED ->
          menu.choices().isEmpty() || menu.choices().stream().anyMatch(Choice::restarts);
    };
  }

  /** The generators' goals are conjunctions of flags. */
  private static boolean holds(Condition goal, Playthrough play) {
    if (goal instanceof Condition.IsSet isSet) {
      return play.flag(isSet.flag().name());
    } else if (goal instanceof Condition.Not not) {
      return !holds(not.operand(), play);
    }
    return ((Condition.All) goal).terms().stream().allMatch(term -> holds(term, play));
  }

  private void entrances(String kind, Set<Screen> inside) {
    boolean fromStart = graph.openings.stream().anyMatch(inside::contains);
    if (fromStart) {
      verdicts.add(kind + " ");
    }
    for (Screen outside : where(s -> !inside.contains(s))) {
      for (Move move : outside.moves) {
        if (inside.contains(move.to()) && !(fromStart && move.restarts())) {
          verdicts.add(kind + " " + (move.isChoice() ? move.name() : ""));
        }
      }
    }
  }

  private void coverage() {
    Set<String> visited = new HashSet<>();
    Set<String> offered = new HashSet<>();
    for (Screen screen : graph.screens) {
      visited.add(screen.play.location());
      screen.offered.forEach(choice -> offered.add(choice.id()));
    }
    for (Menu menu : ir.menus()) {
      if (visited.contains(menu.location().id())) {
        menu.choices().stream()
            .filter(choice -> !offered.contains(choice.id()))
            .forEach(choice -> verdicts.add("hidden-choice " + choice.id()));
      } else {
        verdicts.add("unreachable-location " + menu.location().id());
      }
    }
  }

  /** Bellman and Ford's longest paths. If they never settle, a cycle gains treasure. */
  private void treasure() {
    Map<Screen, Long> most = new HashMap<>();
    graph.openings.forEach(opening -> most.put(opening, 0L));
    for (int round = 0; round <= graph.screens.size() + 1; round++) {
      boolean changed = false;
      for (Screen from : graph.screens) {
        for (Move move : most.containsKey(from) ? from.moves : List.<Move>of()) {
          long held = move.restarts() ? 0 : most.get(from) + move.treasure();
          if (held > most.getOrDefault(move.to(), -1L)) {
            most.put(move.to(), held);
            changed = true;
          }
        }
      }
      if (!changed) {
        richest = OptionalLong.of(Collections.max(most.values()));
        About.Total total = ir.about().treasureTotal();
        if (total != null && total.amount() != richest.getAsLong()) {
          verdicts.add("treasure-total");
        }
        return;
      }
    }
    verdicts.add("treasure-farm");
  }

  private Set<Screen> where(Predicate<Screen> test) {
    return graph.screens.stream().filter(test).collect(Collectors.toSet());
  }

  private Set<Screen> leadingTo(Predicate<Screen> target, Predicate<Move> along) {
    Set<Screen> found = where(target);
    for (int before = -1; before != found.size(); ) {
      before = found.size();
      for (int i = graph.screens.size() - 1; i >= 0; i--) {
        Screen screen = graph.screens.get(i);
        if (!found.contains(screen)
            && screen.moves.stream().anyMatch(m -> along.test(m) && found.contains(m.to()))) {
          found.add(screen);
        }
      }
    }
    return found;
  }
}
