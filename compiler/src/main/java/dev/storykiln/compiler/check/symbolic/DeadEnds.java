package dev.storykiln.compiler.check.symbolic;

import static dev.storykiln.compiler.check.bdd.Diagrams.FALSE;
import static dev.storykiln.compiler.check.bdd.Diagrams.TRUE;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.evidence.Culprit;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.report.Ending;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Trace;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * Finds the endings, and the states that cannot get to one. Wherever the search stopped short, play
 * is given the benefit of the doubt, so every finding holds even if the search was not complete.
 */
final class DeadEnds {
  private record Outcome(int menu, boolean wins) {}

  private final Exploration search;
  private final Semantics semantics;
  private final Diagrams sets;
  private final Evidence evidence;

  DeadEnds(Exploration search, Evidence evidence) {
    this.search = search;
    this.semantics = search.semantics;
    this.sets = search.sets;
    this.evidence = evidence;
  }

  void find() {
    findEndings();
    Map<Unfolding.Node, Integer> stuck = findStuck();
    if (isOpenEnded(search.plan.story())) {
      return;
    }
    Fixpoint canWin =
        search.reached.leadingTo(
            node -> sets.or(search.unknown(node), onScreen(node, semantics::winning)),
            link -> !link.action().choosesRestart());
    Fixpoint canEnd =
        search.reached.leadingTo(
            node -> sets.or(canWin.at(node), onScreen(node, semantics::ending)), link -> true);
    findEntrances(
        Finding.Kind.TRAP,
        node ->
            sets.without(
                sets.without(search.reached.at(node), canEnd.at(node)),
                stuck.getOrDefault(node, FALSE)));
    findEntrances(
        Finding.Kind.UNWINNABLE,
        node ->
            sets.without(
                sets.without(canEnd.at(node), canWin.at(node)), semantics.ending(node.menu())));
  }

  private static boolean isOpenEnded(StoryIr story) {
    for (Menu menu : story.menus()) {
      if (Ending.isWritten(menu) && menu.ending() != Menu.EndingKind.LOSE) {
        return false;
      }
    }
    return story.about().goal() == null;
  }

  private static int onScreen(Unfolding.Node node, ToIntFunction<Menu> states) {
    return node.isScreen() ? states.applyAsInt(node.menu()) : FALSE;
  }

  private void findEndings() {
    Witness.Earliest<Outcome> earliest = new Witness.Earliest<>(search);
    for (Unfolding.Node screen : search.screens) {
      Menu menu = screen.menu();
      int winning = semantics.winning(menu);
      earliest.offer(new Outcome(menu.index(), true), screen, winning);
      earliest.offer(
          new Outcome(menu.index(), false), screen, sets.without(semantics.ending(menu), winning));
    }
    earliest.byCause.forEach(
        (outcome, witness) ->
            evidence.addEnding(witness.node().menu(), outcome.wins(), to(witness)));
  }

  private Map<Unfolding.Node, Integer> findStuck() {
    Map<Unfolding.Node, Integer> stuck = new LinkedHashMap<>();
    for (Unfolding.Node screen : search.screens) {
      int idle = sets.without(search.reached.at(screen), semantics.ending(screen.menu()));
      for (int offered : semantics.offers(screen.menu()).offered()) {
        idle = sets.without(idle, offered);
      }
      idle = sets.without(idle, search.unknown(screen));
      if (idle != FALSE) {
        stuck.put(screen, idle);
      }
    }
    Fixpoint freed =
        search.reached.leadingTo(
            node -> stuck.containsKey(node) ? sets.not(stuck.get(node)) : FALSE,
            link ->
                link.to().isScreen()
                    || (link.from().isScreen() && !(link.action() instanceof Action.TakeChoice)));
    stuck.replaceAll((screen, idle) -> sets.without(idle, freed.at(screen)));
    Witness.Earliest<Integer> earliest = new Witness.Earliest<>(search);
    stuck.forEach((screen, states) -> earliest.offer(screen.menu().index(), screen, states));
    for (Witness witness : earliest.byCause.values()) {
      evidence.addStuck(witness.node().menu(), to(witness));
    }
    return stuck;
  }

  /** Reports each move that can lead into some screens' states from outside them. */
  private void findEntrances(Finding.Kind kind, ToIntFunction<Unfolding.Node> inside) {
    Fixpoint entering =
        search.reached.leadingTo(
            node -> node.isScreen() ? inside.applyAsInt(node) : FALSE,
            link -> !link.from().isScreen());
    Unfolding.Node start = search.graph.start;
    boolean fromStart = entering.at(start) != FALSE;
    if (fromStart) {
      TraceBuilder route =
          new TraceBuilder(search, start, TRUE).through(search.graph.out(start).get(0), entering);
      evidence.addDoomedStart(kind, route.menu(), route.trace());
    }
    Witness.Earliest<String> earliest = new Witness.Earliest<>(search);
    Map<String, Unfolding.Link> links = new HashMap<>();
    for (Unfolding.Node screen : search.screens) {
      for (Unfolding.Link link : search.graph.known(screen)) {
        boolean repeats = fromStart && link.action().choosesRestart();
        if (entering.at(link.to()) != FALSE && !repeats) {
          int before = semantics.of(link.arc()).preimage(entering.at(link.to()), sets);
          String cause = culprit(link.action()).key();
          if (earliest.offer(cause, screen, sets.without(before, entering.at(screen)))) {
            links.put(cause, link);
          }
        }
      }
    }
    earliest.byCause.forEach(
        (key, witness) -> {
          Unfolding.Link link = Objects.requireNonNull(links.get(key));
          TraceBuilder route =
              new TraceBuilder(search, witness.node(), witness.states()).through(link, entering);
          evidence.addPointOfNoReturn(
              kind,
              culprit(link.action()),
              witness.node().menu().location().id(),
              route.location(),
              route.trace());
        });
  }

  private Trace to(Witness witness) {
    return new TraceBuilder(search, witness.node(), witness.states()).trace();
  }

  private static Culprit culprit(Action move) {
    if (move instanceof Action.TakeChoice choose) {
      return Culprit.of(choose.choice());
    }
    return move instanceof Action.GameWritesFlag write
        ? Culprit.of(write.flag())
        : Culprit.of(((Action.GameWritesVariable) move).external().variable());
  }
}
