package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.IrDump;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.table.Tables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Explains why a screen does not offer the other choices that are written for it. */
public final class HiddenChoices {
  /**
   * A choice that is not on offer. A gathered one may have no reason left: play did not pass it, or
   * the state has changed since.
   *
   * @param needs the terms of its condition that fail, as an author writes them
   * @param taken whether it could be taken once, and has been
   * @param crowdedOut whether earlier choices had filled the menu
   */
  public record Hidden(Choice choice, List<String> needs, boolean taken, boolean crowdedOut) {
    boolean hasReason() {
      return !needs.isEmpty() || taken || crowdedOut;
    }
  }

  /** Conditions that the author wrote as one. */
  private record Term(String written, List<Condition> parts) {}

  private final StoryIr story;
  private final Layout layout;
  private final Evaluators evaluators;
  private final PassedOffers offers;

  public HiddenChoices(Layout layout) {
    this.story = layout.story();
    this.layout = layout;
    this.evaluators = new Evaluators(layout);
    this.offers = new PassedOffers(story);
  }

  /** Takes a playthrough of this story, on either engine. */
  public List<Hidden> of(Playthrough play) {
    Machine machine = InterpretedStory.copyOf(play);
    if (machine.menu() == Tables.NOWHERE || machine.isPaused()) {
      return List.of();
    }
    Menu menu = story.menus().get(machine.menu());
    return menu.choices().isEmpty() ? gathered(menu, machine) : fixed(menu, machine.begin());
  }

  private List<Hidden> fixed(Menu menu, Step step) {
    List<Hidden> hidden = new ArrayList<>();
    int offered = 0;
    for (Choice choice : menu.choices()) {
      List<String> needs =
          withoutOnce(choice, choice.guard()).stream()
              .filter(term -> !holds(term, step))
              .map(IrDump::of)
              .toList();
      Hidden reasons = new Hidden(choice, needs, isTaken(choice, step), offered == menu.limit());
      if (reasons.hasReason()) {
        hidden.add(reasons);
      } else {
        offered++;
      }
    }
    return hidden;
  }

  private List<Hidden> gathered(Menu screen, Machine machine) {
    Set<Integer> offered = new HashSet<>();
    for (int i = 0; i < machine.choiceCount(); i++) {
      offered.add(machine.choiceEntry(i));
    }
    Step step = machine.begin();
    List<Hidden> hidden = new ArrayList<>();
    for (PassedOffers.Passed passed : offers.before(screen)) {
      Statement.Offer offer = passed.offer();
      if (!offered.contains(layout.entries().of(offer))) {
        boolean taken = isTaken(offer.choice(), step);
        hidden.add(new Hidden(offer.choice(), needs(terms(passed), taken, step), taken, false));
      }
    }
    return hidden;
  }

  /** Temporaries and the results of calls are gone, so they are blamed if nothing else is. */
  private List<String> needs(List<Term> terms, boolean taken, Step step) {
    List<String> failing = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    for (Term term : terms) {
      if (term.parts().stream().anyMatch(part -> isLasting(part) && !holds(part, step))) {
        failing.add(term.written());
      } else if (!term.parts().stream().allMatch(HiddenChoices::isLasting)) {
        unknown.add(term.written());
      }
    }
    return failing.isEmpty() && !taken ? unknown : failing;
  }

  private static List<Term> terms(PassedOffers.Passed passed) {
    Choice choice = passed.offer().choice();
    List<String> written = choice.hints().conditions();
    List<Condition> own = withoutOnce(choice, choice.guard());
    List<Condition> within = new ArrayList<>(passed.within());
    if (own.isEmpty() && !written.isEmpty() && !within.isEmpty()) {
      // A choice whose text is built has its conditions round the building.
      own = withoutOnce(choice, within.remove(within.size() - 1));
    }
    List<Term> terms = new ArrayList<>();
    for (Condition branch : within) {
      for (Condition part : withoutOnce(choice, branch)) {
        terms.add(new Term(IrDump.of(part), List.of(part)));
      }
    }
    if (own.size() == written.size()) {
      for (int i = 0; i < own.size(); i++) {
        terms.add(new Term(written.get(i), List.of(own.get(i))));
      }
    } else if (written.isEmpty()) {
      own.forEach(part -> terms.add(new Term(IrDump.of(part), List.of(part))));
    } else {
      String whole = written.size() == 1 ? written.get(0) : "{" + String.join("} {", written) + "}";
      terms.add(new Term(whole, own));
    }
    return terms;
  }

  private static List<Condition> withoutOnce(Choice choice, Condition guard) {
    Condition unspent =
        choice.once() == null ? null : Condition.not(new Condition.IsSet(choice.once()));
    return guard.conjuncts().stream().filter(term -> !term.equals(unspent)).toList();
  }

  private boolean isTaken(Choice choice, Step step) {
    return choice.once() != null && holds(new Condition.IsSet(choice.once()), step);
  }

  private static boolean isLasting(Condition term) {
    for (Expression part : Trees.parts(term)) {
      if (part instanceof Value.Roll
          || (part instanceof Value.Read read
              && read.variable().storage() != VariableSymbol.Storage.GLOBAL)) {
        return false;
      }
    }
    return true;
  }

  /** Play stops at the first term that fails, so a later one may well divide by zero. */
  private boolean holds(Condition term, Step step) {
    try {
      return evaluators.of(term).test(step);
    } catch (ArithmeticException | Fault e) {
      return false;
    }
  }
}
