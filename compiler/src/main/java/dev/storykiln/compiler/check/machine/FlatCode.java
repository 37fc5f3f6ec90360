package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Operations;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Successors;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A story's statements, each at an address of its own, and the ways between them. */
public final class FlatCode {
  private static final int LONGEST_TAIL = 12;

  public final StoryIr story;
  public final Operations operations;
  public final Layout layout;
  public final Causes causes;
  public final List<EntryPoint> entrances;
  private final Successors successors;
  private final List<Statement> statements = new ArrayList<>();
  private final int[] next;
  private final int[] otherwise;
  private final int[] blocks;
  private final int[] menus;
  private final IdentityHashMap<Choice, Integer> bodies = new IdentityHashMap<>();
  private final BitSet milestones = new BitSet();
  private final int[][] after;
  private final List<List<Integer>> before = new ArrayList<>();
  private final BitSet entered = new BitSet();
  private final Map<Integer, List<Integer>> resumes = new HashMap<>();

  FlatCode(StoryIr story, Budget budget) {
    this.story = story;
    layout = new Layout(story);
    operations = new Operations(layout);
    successors = new Successors(story);
    entrances =
        story.entryPoints().stream()
            .filter(point -> story.about().entrances().contains(point.name()))
            .toList();
    next = new int[Trees.statements(story).size() + story.menus().size()];
    otherwise = new int[next.length];
    blocks = story.blocks().stream().mapToInt(block -> lay(block.body(), 0)).toArray();
    story.choices().forEach(choice -> bodies.put(choice, lay(choice.body(), 0)));
    menus =
        story.menus().stream()
            .mapToInt(menu -> lay(List.of(new Statement.Await(menu)), 0))
            .toArray();
    after = IntStream.range(0, size()).mapToObj(this::findSuccessors).toArray(int[][]::new);
    causes = new Causes(story, statements);
    link(budget);
  }

  private void link(Budget budget) {
    statements.forEach(any -> before.add(new ArrayList<>(1)));
    entered.set(block(story.opening()));
    Map<Integer, List<Integer>> callers = new HashMap<>();
    for (int address = 0; address < size(); address++) {
      for (int successor : after[address]) {
        before.get(successor).add(address);
      }
      if (at(address) instanceof Statement.Call call) {
        entered.set(block(call.target()));
        callers
            .computeIfAbsent(block(call.target()), key -> new ArrayList<>())
            .add(block(call.resume()));
      }
    }
    callers.forEach((target, itsResumes) -> linkReturns(target, itsResumes, budget));
  }

  private void linkReturns(int target, List<Integer> itsResumes, Budget budget) {
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(target));
    while (!pending.isEmpty()) {
      budget.tick();
      int address = pending.remove();
      if (at(address) instanceof Statement.Return) {
        resumes.computeIfAbsent(address, key -> new ArrayList<>()).addAll(itsResumes);
      }
      for (int next : successorsInCall(address)) {
        if (!seen.get(next)) {
          seen.set(next);
          pending.add(next);
        }
      }
    }
  }

  private int lay(List<Statement> body, int after) {
    int below = after;
    for (int i = body.size() - 1; i >= 0; i--) {
      Statement statement = body.get(i);
      int address = statements.size();
      statements.add(statement);
      milestones.set(address, !isPadding(statement) && !(statement instanceof Statement.Return));
      if (statement instanceof Statement.If branch) {
        otherwise[address] = lay(branch.otherwise(), below);
        below = lay(branch.then(), below);
      }
      next[address] = below;
      below = address;
    }
    return below;
  }

  /** Whether it may stand between a call and a return, and leave that call a tail call. */
  private static boolean isPadding(Statement statement) {
    return statement instanceof Statement.Control
        || statement instanceof Statement.Newline
        || (statement instanceof Statement.Goto jump && !jump.counted())
        || (statement instanceof Statement.Assign assign
            && assign.value() instanceof Value.Read read
            && assign.variable().storage() != VariableSymbol.Storage.GLOBAL
            && read.variable().storage() != VariableSymbol.Storage.GLOBAL);
  }

  /** Whether the caller has nothing left to do but hand the result on. */
  boolean isTailCall(Statement.Call call) {
    if (story.arguments().isEmpty()) {
      return false;
    }
    int result = story.arguments().get(0).index();
    BitSet holders = new BitSet();
    holders.set(result);
    int at = block(call.resume());
    for (int i = 0; i < LONGEST_TAIL && isPadding(at(at)); i++) {
      if (at(at) instanceof Statement.Assign copy) {
        if (copy.variable().storage() == VariableSymbol.Storage.REGISTER
            && copy.variable().index() != result) {
          return false;
        }
        holders.set(
            copy.variable().index(), holders.get(((Value.Read) copy.value()).variable().index()));
      }
      at = at(at) instanceof Statement.Goto jump ? block(jump.target()) : next(at);
    }
    return at(at) instanceof Statement.Return && holders.get(result);
  }

  /** Runs of any precision pass the same milestones, so these measure how far one has come. */
  public boolean isMilestone(int address) {
    return milestones.get(address);
  }

  public int size() {
    return statements.size();
  }

  public Statement at(int address) {
    return statements.get(address);
  }

  /** Where a statement that is no exit goes on; for a branch, if its condition holds. */
  int next(int address) {
    return next[address];
  }

  int otherwise(int address) {
    return otherwise[address];
  }

  int block(Label label) {
    return blocks[label.index()];
  }

  int body(Choice choice) {
    return Objects.requireNonNull(bodies.get(choice));
  }

  static boolean isScreen(Statement statement) {
    return statement instanceof Statement.Await || statement instanceof Statement.Finish;
  }

  /**
   * Where play may go from an address, sooner or later. A call resumes at the first, and runs the
   * second.
   */
  int[] successors(int address) {
    return after[address];
  }

  /** The same, without going into calls. */
  int[] successorsInCall(int address) {
    return at(address) instanceof Statement.Call ? new int[] {after[address][0]} : after[address];
  }

  List<Integer> predecessors(int address) {
    return before.get(address);
  }

  /** Whether the story or a call starts there, with fresh locals. */
  boolean isEnteredFromOutside(int address) {
    return entered.get(address);
  }

  /** Where play may go on after a return. */
  List<Integer> resumes(int address) {
    return resumes.getOrDefault(address, List.of());
  }

  private int[] findSuccessors(int address) {
    Statement statement = at(address);
    IntStream.Builder found = IntStream.builder();
    successors.of(statement).forEach(label -> found.add(block(label)));
    if (!(statement instanceof Statement.Exit)) {
      found.add(next(address));
    }
    if (statement instanceof Statement.If) {
      found.add(otherwise(address));
    } else if (statement instanceof Statement.Offer offer) {
      found.add(body(offer.choice()));
    } else if (statement instanceof Statement.Call call) {
      found.add(block(call.target()));
    } else if (statement instanceof Statement.Await await) {
      await.menu().choices().forEach(choice -> found.add(body(choice)));
    }
    if (isScreen(statement)) {
      entrances.forEach(point -> found.add(block(point.block())));
    }
    return found.build().toArray();
  }

  /** Where all the statements that await a menu meet. */
  int menu(Menu menu) {
    return menus[menu.index()];
  }

  VariableSymbol variable(int index) {
    return story.state().variables().get(index);
  }
}
