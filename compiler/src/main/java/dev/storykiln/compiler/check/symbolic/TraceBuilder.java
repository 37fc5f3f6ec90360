package dev.storykiln.compiler.check.symbolic;

import dev.storykiln.compiler.check.analysis.Action;
import dev.storykiln.compiler.check.bdd.BitVectors;
import dev.storykiln.compiler.check.bdd.Diagrams;
import dev.storykiln.compiler.check.report.Trace;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One way through the story from its start, which can be written out as moves. */
final class TraceBuilder {
  private final Exploration search;
  private final Semantics semantics;
  private final List<String> moves = new ArrayList<>();

  /** A roll stands before the choice that makes it. */
  private int placeOfRolls;

  private Unfolding.Node node;
  private BitSet state;
  private String location = "";

  /** Leads to one of the states, with its dice if they are part of the set. */
  TraceBuilder(Exploration search, Unfolding.Node end, int states) {
    this.search = search;
    this.semantics = search.semantics;
    this.node = end;
    BitSet picked = search.reached.firstOf(end, states);
    this.state = picked;
    follow(search.reached.trace(end, picked));
  }

  /** Takes one more link, and goes on to a seed of a backward fixpoint. */
  TraceBuilder through(Unfolding.Link link, Fixpoint onward) {
    follow(List.of(new Fixpoint.Hop(link, state, onward.across(link, state))));
    follow(onward.trace(node, state));
    return this;
  }

  /** Adds the dice with which the code at the route's end fails. */
  TraceBuilder failing() {
    roll(search.hazards(node), state);
    return this;
  }

  /** The location of the last screen on the way; empty if there is none. */
  String location() {
    return location;
  }

  /** The menu of the screen that the route ends on. */
  Menu menu() {
    return node.menu();
  }

  Trace trace() {
    return new Trace(List.copyOf(moves));
  }

  private void follow(List<Fixpoint.Hop> hops) {
    for (Fixpoint.Hop hop : hops) {
      write(hop);
      node = hop.link().to();
      state = hop.after();
      if (node.isScreen()) {
        location = node.menu().location().id();
      }
    }
  }

  private void write(Fixpoint.Hop hop) {
    Action action = hop.link().action();
    Diagrams sets = semantics.sets;
    Transition transition = semantics.of(hop.link().arc());
    if (action instanceof Action.TakeChoice choose) {
      int number = 1;
      for (int offered : semantics.offers(choose.menu()).offered().subList(0, choose.place())) {
        number += sets.contains(offered, hop.before()) ? 1 : 0;
      }
      placeOfRolls = moves.size();
      moves.add(Integer.toString(number));
    } else if (action instanceof Action.GameWritesFlag write) {
      boolean value = hop.after().get(semantics.encoding.level(write.flag()));
      moves.add(Trace.write(write.flag().name(), value));
    } else if (action instanceof Action.GameWritesVariable write) {
      VariableSymbol variable = write.external().variable();
      long value = BitVectors.read(semantics.encoding.value(variable), hop.after());
      moves.add(Trace.write(variable.name(), value));
    } else if (!transition.hazards().rolls().isEmpty()) {
      int ends =
          sets.and(
              semantics.only(hop.before()),
              transition.asNewValue(semantics.only(hop.after()), sets));
      roll(
          transition.hazards(),
          sets.pick(sets.and(ends, transition.hazards().outcomes()), hop.before()));
    }
  }

  private void roll(Transition.Hazards hazards, BitSet dice) {
    for (int[] levels : hazards.rolls()) {
      moves.add(placeOfRolls++, Trace.roll(BitVectors.read(levels, dice)));
    }
  }
}
