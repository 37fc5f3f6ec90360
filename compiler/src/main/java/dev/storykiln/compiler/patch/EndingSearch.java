package dev.storykiln.compiler.patch;

import dev.storykiln.compiler.interpreter.InterpretedStory;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Looks for an ending from a game as it stands: at random first, and then state by state. */
final class EndingSearch {
  /** What it has shown. */
  enum SearchResult {
    REACHED,
    NEVER,
    UNSETTLED
  }

  private static final int MOST_STATES = 5_000;
  private static final int WALKS = 6;
  private static final int STEPS = 500;

  private final Layout layout;

  /** The words that steer nothing, such as a count of turns. They would make every state new. */
  private final BitSet idle = new BitSet();

  private final boolean gameWrites;

  EndingSearch(StoryIr story) {
    layout = new Layout(story);
    gameWrites =
        !story.state().externalFlags().isEmpty()
            || !story.state().externalVariables().isEmpty()
            || story.externalFunctions().stream().anyMatch(each -> each.required())
            || !story.about().entrances().isEmpty();
    for (VariableSymbol variable : story.state().variables()) {
      if (variable.storage() == VariableSymbol.Storage.GLOBAL) {
        idle.set(layout.place(variable));
      }
    }
    for (Statement statement : Trees.statements(story)) {
      int own = statement instanceof Statement.Assign assign ? assign.variable().index() : -1;
      Inputs.of(statement).forEach(input -> noteReads(input, own));
    }
    story.choices().forEach(choice -> noteReads(choice.guard(), -1));
  }

  private void noteReads(Expression expression, int own) {
    for (Expression part : Trees.parts(expression)) {
      VariableSymbol read =
          part instanceof Value.Read value
              ? value.variable()
              : part instanceof Value.Address address ? address.variable() : null;
      if (read != null && read.index() != own && read.storage() == VariableSymbol.Storage.GLOBAL) {
        idle.clear(layout.place(read));
      } else if (part instanceof Value.Apply apply
          && (apply.builtin() == Builtin.VISITS || apply.builtin() == Builtin.LAST_TURN)) {
        idle.clear();
      }
    }
  }

  private static boolean isEnding(Playthrough play) {
    return play.ended() && !play.ending().equals("stuck");
  }

  /** Whether one of a few random games gets to an ending. */
  static boolean stumblesOnOne(Playthrough start, int walks) {
    SplittableRandom random = new SplittableRandom(1);
    for (int walk = 0; walk < walks; walk++) {
      Playthrough play = start.copy();
      for (int step = 0; step < STEPS && !play.ended(); step++) {
        choose(play, random.nextInt(play.choiceCount()));
      }
      if (isEnding(play)) {
        return true;
      }
    }
    return false;
  }

  private static boolean choose(Playthrough play, int choice) {
    try {
      play.choose(choice);
      return true;
    } catch (StoryException noWayOn) {
      return false;
    }
  }

  SearchResult from(Playthrough start) {
    if (stumblesOnOne(start, WALKS)) {
      return SearchResult.REACHED;
    }
    Set<String> seen = new HashSet<>();
    Deque<Playthrough> pending = new ArrayDeque<>(List.of(start));
    long dice = InterpretedStory.copyOf(start).memory.dice.state;
    boolean certain = !gameWrites;
    while (!pending.isEmpty() && seen.size() < MOST_STATES) {
      Playthrough play = pending.remove();
      for (int choice = 0; choice < play.choiceCount(); choice++) {
        Playthrough next = play.copy();
        if (choose(next, choice) && isEnding(next)) {
          return SearchResult.REACHED;
        }
        Machine machine = InterpretedStory.copyOf(next);
        // Another roll might have led elsewhere.
        certain &= machine.memory.dice.state == dice;
        if (seen.add(state(machine))) {
          pending.add(next);
        }
      }
    }
    return certain && pending.isEmpty() ? SearchResult.NEVER : SearchResult.UNSETTLED;
  }

  private String state(Machine machine) {
    List<Object> state = new ArrayList<>();
    for (int word = 0; word < machine.words.length; word++) {
      long value = idle.get(word) ? 0 : machine.words[word];
      boolean built = word >= layout.firstVariableWord() && holdsObjects() && Word.isHandle(value);
      state.add(built ? machine.memory.strings().written(value) : value);
    }
    for (FlowState.Strand strand : new FlowState(machine).strands) {
      strand.frames.forEach(frame -> state.add(Arrays.toString(frame)));
    }
    return state.toString();
  }

  /** A 64-bit integer can look like a handle. */
  private boolean holdsObjects() {
    return !layout.story().offers().isEmpty();
  }
}
