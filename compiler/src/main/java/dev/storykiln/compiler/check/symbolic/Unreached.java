package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;

import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import java.util.HashSet;
import java.util.Set;

/** Finds the locations and choices that no playthrough meets. It needs a complete search. */
final class Unreached {
  private Unreached() {}

  static void find(Exploration search, Evidence evidence) {
    Set<String> visited = new HashSet<>();
    Set<String> offered = new HashSet<>();
    Set<String> possible = new HashSet<>();
    for (Unfolding.Node screen : search.screens) {
      visited.add(screen.menu().location().id());
      Semantics.Offers offers = search.semantics.offers(screen.menu());
      int states = search.reached.at(screen);
      for (int i = 0; i < offers.offered().size(); i++) {
        String id = screen.menu().choices().get(i).id();
        if (search.sets.and(states, offers.offered().get(i)) != FALSE) {
          offered.add(id);
        } else if (search.sets.and(states, offers.guards().get(i)) != FALSE) {
          possible.add(id);
        }
      }
    }
    Set<String> reported = new HashSet<>(offered);
    for (Menu menu : search.plan.story().menus()) {
      LocationSymbol location = menu.location();
      if (!visited.contains(location.id())) {
        evidence.addUnreachable(location);
        continue;
      }
      for (Choice choice : menu.choices()) {
        if (reported.add(choice.id())) {
          evidence.addHidden(
              choice,
              location.id(),
              possible.contains(choice.id()) ? ": earlier choices always fill the menu" : "");
        }
      }
    }
  }
}
