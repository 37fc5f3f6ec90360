package dev.storykiln.compiler.check.symbolic;

import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The statements by which a story's choices change its treasure. */
final class Treasure {
  /**
   * One such statement.
   *
   * @param amount what it adds, or 0 unless that is a constant
   * @param mark a made-up flag that can record that it has run
   */
  record Find(Statement.Assign assign, long amount, FlagSymbol mark) {}

  /** Whether there is treasure, and the game cannot write it. */
  final boolean storyKeepsCount;

  private final Map<String, List<Find>> byChoice = new LinkedHashMap<>();

  Treasure(StoryIr story) {
    VariableSymbol counter = story.about().treasure();
    storyKeepsCount =
        counter != null
            && story.state().externalVariables().stream()
                .noneMatch(external -> external.variable().equals(counter));
    int mark = story.state().flags().size();
    for (Menu menu : story.menus()) {
      for (Choice choice : menu.choices()) {
        for (Statement statement : choice.body()) {
          if (statement instanceof Statement.Assign assign && assign.variable().equals(counter)) {
            FlagSymbol flag = new FlagSymbol(mark++, Key.of("found"), false, assign.span());
            byChoice
                .computeIfAbsent(choice.id(), id -> new ArrayList<>())
                .add(new Find(assign, gain(assign), flag));
          }
        }
      }
    }
  }

  List<Find> finds() {
    return byChoice.values().stream().flatMap(List::stream).toList();
  }

  List<Find> finds(Choice choice) {
    return byChoice.getOrDefault(choice.id(), List.of());
  }

  private static long gain(Statement.Assign assign) {
    List<Sums.Addend> step = Sums.step(assign);
    return step != null
            && step.size() == 1
            && !step.get(0).subtracted()
            && step.get(0).value() instanceof Value.Constant amount
        ? amount.number()
        : 0;
  }
}
