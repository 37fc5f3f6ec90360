package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.ListSizes;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.machine.Model;
import dev.storykiln.compiler.check.report.Ending;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import java.util.BitSet;

/** What all the searches of one story share. */
final class SearchContext {
  final Model model;
  final Budget budget;
  final Evidence evidence;
  final Content content;
  final Suspects suspects = new Suspects();
  final Discoveries discoveries;
  final Playout game;
  final AimSearch aimSearch;

  /**
   * Whether the author has written a way to win. The end of a thread is none, until play ends
   * there.
   */
  private final boolean hasWinWritten;

  private final BitSet clearedFlags = new BitSet();
  private final boolean resetsUnasked;

  SearchContext(StoryIr story, Budget budget, Evidence evidence) {
    this.budget = budget;
    this.evidence = evidence;
    model = new Model(story, budget);
    content = new Content(model.code);
    discoveries = new Discoveries(this);
    game = new Playout(this);
    aimSearch = new AimSearch(this);
    boolean written = story.about().goal() != null;
    int resets = 0;
    for (Statement statement : Trees.statements(story)) {
      resets += statement instanceof Statement.Reset ? 1 : 0;
      written |=
          statement instanceof Statement.Await await
              && Ending.isWritten(await.menu())
              && await.menu().ending() != Menu.EndingKind.LOSE;
      if (statement instanceof Statement.SetFlag set && !set.value()) {
        clearedFlags.set(set.flag().index());
      }
    }
    story.state().externalFlags().forEach(flag -> clearedFlags.set(flag.index()));
    hasWinWritten = written;
    resetsUnasked = resets > story.choices().stream().filter(Choice::restarts).count();
  }

  /** Whether the story is known not to be open-ended. */
  boolean isMeantToEnd() {
    return hasWinWritten || discoveries.hasWin();
  }

  /** An exact integer, or the size of an exact list. */
  long measure(AbstractValue value) {
    return ListSizes.isList(value)
        ? model.code.operations.sizes.of(value).low()
        : value.number().low();
  }

  /** Whether a choice, once taken, is never offered again short of a restart. */
  boolean isUsedUp(Choice choice) {
    return choice.once() != null && !clearedFlags.get(choice.once().index()) && !resetsUnasked;
  }
}
