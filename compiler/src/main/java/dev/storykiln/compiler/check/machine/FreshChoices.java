package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Finds the once-only choices that play never comes back to after taking them, so that their flags
 * need no tracking. Most are like that: no loop holds them, or only one that passes through another
 * once-only choice on the way to them.
 */
final class FreshChoices {
  /** In a huge story, the choices that are left when this is spent are simply not found. */
  private static final long MOST_WORK = 100_000_000;

  private final FlatCode code;
  private final Budget budget;

  /** By address, as in {@link FlatCode#successors}. */
  private final List<int[]> successors;

  private final int[] dominators;

  private final Map<Integer, BitSet> readers = new HashMap<>();
  private final Map<Integer, List<Integer>> setters = new HashMap<>();
  private final BitSet cleared = new BitSet();
  private long work;

  private FreshChoices(FlatCode code, Budget budget) {
    this.code = code;
    this.budget = budget;
    successors = IntStream.range(0, code.size()).mapToObj(code::successors).toList();
    dominators = Dominators.of(successors, code.block(code.story.opening()), budget);
  }

  /** The indices of their flags. */
  static BitSet of(FlatCode code, Budget budget) {
    boolean resets =
        IntStream.range(0, code.size()).anyMatch(at -> code.at(at) instanceof Statement.Reset);
    return resets || code.story.offers().isEmpty()
        ? new BitSet()
        : new FreshChoices(code, budget).find();
  }

  private BitSet find() {
    survey();
    List<Choice> once =
        code.story.offers().stream()
            .map(Statement.Offer::choice)
            .filter(choice -> choice.once() != null && !cleared.get(choice.once().index()))
            .toList();
    BitSet bodies = new BitSet();
    once.forEach(choice -> bodies.set(code.body(choice)));
    BitSet fresh = new BitSet();
    for (Choice choice : once) {
      int flag = Objects.requireNonNull(choice.once()).index();
      int body = code.body(choice);
      if (work < MOST_WORK
          && setters.getOrDefault(flag, List.of()).stream().allMatch(at -> above(at).get(body))) {
        BitSet usedUp = above(body);
        usedUp.and(bodies);
        fresh.set(flag, !reach(body, usedUp).intersects(readers.getOrDefault(flag, new BitSet())));
      }
    }
    return fresh;
  }

  private void survey() {

    for (int at = 0; at < code.size(); at++) {
      Statement statement = code.at(at);
      if (statement instanceof Statement.SetFlag set) {
        setters.computeIfAbsent(set.flag().index(), key -> new ArrayList<>()).add(at);
        cleared.set(set.flag().index(), cleared.get(set.flag().index()) || !set.value());
      }
      for (Expression input : Inputs.of(statement)) {
        for (Expression part : Trees.parts(input)) {
          if (part instanceof Condition.IsSet isSet) {
            readers.computeIfAbsent(isSet.flag().index(), key -> new BitSet()).set(at);
          }
        }
      }
    }
  }

  /** An address and those that every way to it passes. */
  private BitSet above(int address) {
    BitSet above = new BitSet();
    for (int at = address; at >= 0 && !above.get(at); at = dominators[at]) {
      above.set(at);
    }
    return above;
  }

  /** Where play can go, out of the pending calls and into new ones. */
  private BitSet reach(int start, BitSet barred) {
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    Deque<Integer> called = new ArrayDeque<>();
    // Inside a new call, a return goes only where the call itself is taken to go on.
    while (!pending.isEmpty() || !called.isEmpty()) {
      budget.tick();
      boolean outer = !pending.isEmpty();
      int at = (outer ? pending : called).removeLast();
      if (!seen.get(at) && (at == start || !barred.get(at))) {
        work++;
        seen.set(at);
        int[] next = successors.get(at);
        for (int i = 0; i < next.length; i++) {
          (outer && !(i > 0 && code.at(at) instanceof Statement.Call) ? pending : called)
              .add(next[i]);
        }
        if (outer && code.at(at) instanceof Statement.Return) {
          pending.addAll(code.resumes(at));
        }
      }
    }
    return seen;
  }
}
