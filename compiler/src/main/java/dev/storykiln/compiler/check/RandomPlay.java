package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.analysis.Sums;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Plays a story at random, for what can be seen from a single screen: errors and endings. */
final class RandomPlay {
  private static final int MAX_MOVES = 500_000;
  private static final int LONGEST_GAME = 20_000;

  private final StoryIr ir;
  private final Story story;
  private final Budget budget;
  private final Evidence evidence;
  private final boolean hasDice;
  private final RollProbe dice;
  private final Map<String, List<Menu>> menus = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final SplittableRandom random = new SplittableRandom(0);

  RandomPlay(StoryIr ir, Story story, Budget budget, Evidence evidence) {
    this.ir = ir;
    this.story = story;
    this.budget = budget;
    this.evidence = evidence;
    dice = new RollProbe(budget);
    hasDice = Sums.assignments(ir).stream().anyMatch(assign -> Sums.rolls(assign.value()) > 0);
    for (Menu menu : ir.menus()) {
      menus.computeIfAbsent(menu.location().id(), id -> new ArrayList<>()).add(menu);
    }
  }

  /** Short games come first, so that what is easy to reach gets a short path. */
  void run() {
    int made = 0;
    for (int game = 0; made < MAX_MOVES; game++) {
      made += 1 + play((int) Math.min(LONGEST_GAME, 4 * Math.pow(1.02, game)));
    }
  }

  private int play(int length) {
    List<String> moves = new ArrayList<>();
    String location = "";
    try {
      budget.check();
      moves.addAll(rollsFor(rolls -> Moves.start(story, 0, rolls)));
      Playthrough play = Moves.start(story, 0, moves);
      location = play.location();
      while (!play.ended() && moves.size() < length) {
        budget.check();
        String move = nextMove(play);
        List<String> rolls = rollsFor(trial -> make(play.copy(), trial, move));
        moves.addAll(rolls);
        moves.add(move);
        make(play, rolls, move);
        location = play.location();
      }
      if (play.ended() && seen.add(location + " " + play.ending())) {
        judge(play, new Trace(List.copyOf(moves)));
      }
    } catch (StoryException error) {
      Span line = lineOf(error);
      if (seen.add(line.toString()) && !evidence.hasErrorOnLineOf(line)) {
        evidence.addError(line, location, new Trace(List.copyOf(moves)));
      }
    }
    return moves.size();
  }

  private List<String> rollsFor(Consumer<List<String>> trial) {
    return hasDice ? dice.rollsFor(trial) : List.of();
  }

  private static void make(Playthrough play, List<String> rolls, String move) {
    rolls.forEach(roll -> Moves.make(play, roll));
    Moves.make(play, move);
  }

  private String nextMove(Playthrough play) {
    List<FlagSymbol> flags = ir.state().externalFlags();
    List<State.External> variables = ir.state().externalVariables();
    int externals = flags.size() + variables.size();
    if (externals == 0 || random.nextInt(4) > 0) {
      return Integer.toString(1 + random.nextInt(play.choiceCount()));
    }
    int which = random.nextInt(externals);
    if (which < flags.size()) {
      return Trace.write(flags.get(which).name(), random.nextBoolean());
    }
    State.External external = variables.get(which - flags.size());
    Range range = external.range();
    boolean top = range.min() == range.max() || random.nextInt(4) == 0;
    return Trace.write(
        external.variable().name(), top ? range.max() : random.nextLong(range.min(), range.max()));
  }

  /** Says nothing where a goal, a write by the game or a second menu could change the answer. */
  private void judge(Playthrough play, Trace path) {
    String mark = play.ending().isEmpty() ? "unmarked" : play.ending();
    List<Menu> candidates =
        menus.getOrDefault(play.location(), List.of()).stream()
            .filter(menu -> menu.ending().name().equalsIgnoreCase(mark))
            .toList();
    if (candidates.size() != 1 || ir.about().goal() != null) {
      return;
    }
    Menu menu = candidates.get(0);
    if (menu.choices().isEmpty() || menu.ending() != Menu.Ending.UNMARKED) {
      evidence.addEnding(menu, menu.ending() != Menu.Ending.LOSE, path);
    } else if (ir.state().externalFlags().isEmpty() && ir.state().externalVariables().isEmpty()) {
      evidence.addStuck(menu, path);
    }
  }

  private Span lineOf(StoryException error) {
    for (SourceFile file : ir.files()) {
      if (file.name().equals(error.file())) {
        int line = error.line();
        Span whole = file.span(file.lineStart(line), file.lineEnd(line));
        return file.span(whole.end() - whole.text().stripLeading().length(), whole.end());
      }
    }
    return ir.about().span();
  }
}
