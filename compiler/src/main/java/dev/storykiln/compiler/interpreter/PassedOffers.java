package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Block;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the offers that play can pass on its way to a screen, in threads too. */
final class PassedOffers {
  /** An offer, and the conditions of the branches that it stands in, outermost first. */
  record Passed(Statement.Offer offer, List<Condition> within) {}

  private final StoryIr story;
  private final Map<Label, List<Label>> predecessors = new HashMap<>();
  private final Map<Integer, List<Label>> finishers = new HashMap<>();

  PassedOffers(StoryIr story) {
    this.story = story;
    for (Block block : story.blocks()) {
      Label label = block.label();
      for (Statement statement : Trees.flatten(block.body())) {
        Label next = onward(statement);
        if (next != null) {
          predecessors.computeIfAbsent(next, key -> new ArrayList<>()).add(label);
        } else if (statement instanceof Statement.Finish finish) {
          finishers.computeIfAbsent(finish.screen().index(), key -> new ArrayList<>()).add(label);
        }
      }
    }
  }

  /** Where the same thread goes on, if that is known before play. */
  private static @Nullable Label onward(Statement statement) {
    return statement instanceof Statement.Goto jump
        ? jump.target()
        : statement instanceof Statement.Site site ? site.resume() : null;
  }

  Collection<Passed> before(Menu screen) {
    Set<Label> leading =
        closure(
            finishers.getOrDefault(screen.index(), List.of()),
            label -> predecessors.getOrDefault(label, List.of()));
    Predicate<Statement> leadsOn =
        exit ->
            exit instanceof Statement.Finish finish
                ? finish.screen().index() == screen.index()
                : leading.contains(onward(exit));
    Map<Integer, Passed> found = new TreeMap<>();
    List<Label> threads = new ArrayList<>();
    for (Label label : leading) {
      collect(story.body(label), false, leadsOn, List.of(), found);
      for (Statement statement : Trees.flatten(story.body(label))) {
        if (statement instanceof Statement.Fork fork && leadsOn.test(fork)) {
          threads.add(fork.target());
        }
      }
    }
    for (Label label : closure(threads, this::successors)) {
      collect(story.body(label), false, exit -> true, List.of(), found);
    }
    return found.values();
  }

  private List<Label> successors(Label label) {
    List<Label> successors = new ArrayList<>();
    for (Statement statement : Trees.flatten(story.body(label))) {
      Label next = onward(statement);
      if (next != null) {
        successors.add(next);
      }
      if (statement instanceof Statement.Fork fork) {
        successors.add(fork.target());
      }
    }
    return successors;
  }

  private static Set<Label> closure(List<Label> from, Function<Label, List<Label>> edges) {
    Set<Label> reached = new HashSet<>(from);
    Deque<Label> waiting = new ArrayDeque<>(reached);
    while (!waiting.isEmpty()) {
      edges.apply(waiting.remove()).stream().filter(reached::add).forEach(waiting::add);
    }
    return reached;
  }

  /** Walks backwards, and tells whether the start of the body leads to the screen. */
  private static boolean collect(
      List<Statement> body,
      boolean endLeadsOn,
      Predicate<Statement> leadsOn,
      List<Condition> within,
      Map<Integer, Passed> found) {
    boolean leads = endLeadsOn;
    for (int i = body.size() - 1; i >= 0; i--) {
      Statement statement = body.get(i);
      if (statement instanceof Statement.Exit) {
        leads = leadsOn.test(statement);
      } else if (statement instanceof Statement.If branch) {
        Condition holds = branch.condition();
        Condition fails = Condition.not(holds);
        boolean then = collect(branch.then(), leads, leadsOn, plus(within, holds), found);
        leads = collect(branch.otherwise(), leads, leadsOn, plus(within, fails), found) || then;
      } else if (leads && statement instanceof Statement.Offer offer && !offer.fallback()) {
        found.put(offer.index(), new Passed(offer, within));
      }
    }
    return leads;
  }

  private static List<Condition> plus(List<Condition> conditions, Condition last) {
    List<Condition> all = new ArrayList<>(conditions);
    all.add(last);
    return all;
  }
}
