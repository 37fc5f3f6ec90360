package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.IrDump;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.table.Tables;
import java.util.ArrayList;
import java.util.List;

/** Explains why a screen does not offer the other choices that are written for it. */
public final class HiddenChoices {
  /**
   * A choice that is not on offer.
   *
   * @param needs the terms of its condition that fail, as an author writes them
   * @param taken whether it could be taken once, and has been
   * @param crowdedOut whether earlier choices had filled the menu
   */
  public record Hidden(Choice choice, List<String> needs, boolean taken, boolean crowdedOut) {}

  private final StoryIr story;

  private final Evaluators evaluators;

  public HiddenChoices(StoryIr story) {
    Layout layout = new Layout(story);
    this.story = story;

    this.evaluators = new Evaluators(layout);
  }

  /** Takes a playthrough of this story, on either engine. */
  public List<Hidden> of(Playthrough play) {
    Machine machine = InterpretedStory.copyOf(play);
    if (machine.menu() == Tables.NOWHERE || machine.isPaused()) {
      return List.of();
    }
    Menu menu = story.menus().get(machine.menu());
    Step step = machine.begin();
    List<Hidden> hidden = new ArrayList<>();
    int offered = 0;
    for (Choice choice : menu.choices()) {
      Hidden reasons = explain(choice, step, offered == menu.limit());
      if (reasons.needs().isEmpty() && !reasons.taken() && !reasons.crowdedOut()) {
        offered++;
      } else {
        hidden.add(reasons);
      }
    }
    return hidden;
  }

  private Hidden explain(Choice choice, Step step, boolean crowdedOut) {
    List<String> needs = new ArrayList<>();
    boolean taken = false;
    for (Condition term : choice.guard().conjuncts()) {
      if (holds(term, step)) {
        continue;
      }
      if (choice.once() != null && term.equals(Condition.not(new Condition.IsSet(choice.once())))) {
        taken = true;
      } else {
        needs.add(IrDump.of(term));
      }
    }
    return new Hidden(choice, needs, taken, crowdedOut);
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
