package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the assignments that may join two strings which both stem from that same assignment. Only
 * those can take a string past the runtime's limit in a few rounds.
 */
final class StringGrowth {
  private final Model model;
  private final FlatCode code;
  private final Budget budget;
  private final Map<Integer, Boolean> answers = new HashMap<>();

  /** By address: for each string that goes into its value, the addresses that may have made it. */
  private final Map<Integer, List<BitSet>> sources = new HashMap<>();

  private final BitSet lent = new BitSet();

  StringGrowth(Model model, Budget budget) {
    this.model = model;
    this.budget = budget;
    code = model.code;
    Trees.expressions(code.story, Value.Address.class)
        .forEach(address -> lent.set(address.variable().index()));
  }

  boolean mayMultiply(int address) {
    return answers.computeIfAbsent(
        address,
        key ->
            sourcesOf(address).size() > 1
                && sourcesOf(address).stream().filter(makers -> stemFrom(makers, address)).count()
                    > 1);
  }

  private boolean stemFrom(BitSet makers, int origin) {
    BitSet seen = new BitSet();
    BitSet pending = (BitSet) makers.clone();
    for (int at = pending.nextSetBit(0); at >= 0 && at != origin; at = pending.nextSetBit(0)) {
      seen.set(at);
      sourcesOf(at).forEach(pending::or);
      pending.andNot(seen);
    }
    return !pending.isEmpty();
  }

  private List<BitSet> sourcesOf(int address) {
    List<BitSet> found = sources.get(address);
    if (found == null) {
      found = new ArrayList<>();
      List<Expression> inputs = Inputs.of(code.at(address));
      collect(inputs.get(inputs.size() - 1), address, found);
      sources.put(address, found);
    }
    return found;
  }

  private void collect(Expression value, int address, List<BitSet> found) {
    if (value instanceof Value.Read read && read.variable().types().contains(ValueType.STRING)) {
      found.add(writers(read.variable(), address));
    } else if (value instanceof Value.Select select) {
      collect(select.then(), address, found);
      collect(select.otherwise(), address, found);
    } else if (value instanceof Value.Apply apply) {
      if (apply.builtin() == Builtin.ADD) {
        apply.operands().forEach(operand -> collect(operand, address, found));
      } else if (apply.builtin() == Builtin.KEEP_ORIGINS) {
        collect(apply.operands().get(1), address, found);
      } else if (apply.builtin() == Builtin.LOAD) {
        found.add(writersOfAny(lent::get, true));
      } else if (apply.builtin() == Builtin.END_STRING) {
        collectPieces(address, found);
      }
    }
  }

  /** Goes back from the end of a built string to its start, and past those built on the way. */
  private void collectPieces(int end, List<BitSet> found) {
    Map<Integer, Integer> depths = new HashMap<>(Map.of(end, 0));
    Deque<Integer> pending = new ArrayDeque<>(List.of(end));
    while (!pending.isEmpty()) {
      int at = pending.remove();
      for (int before : code.predecessors(at)) {
        Statement statement = code.at(before);
        int depth = Objects.requireNonNull(depths.get(at)) + nesting(statement);
        if (depth >= 0 && depths.putIfAbsent(before, depth) == null) {
          pending.add(before);
          if (depth == 0 && statement instanceof Statement.Print) {
            found.addAll(sourcesOf(before));
          } else if (depth == 0 && statement instanceof Statement.Call call) {
            // A function may print the same thing more than once.
            BitSet prints = printsOf(call);
            Collections.addAll(found, prints, prints);
          }
        }
      }
    }
  }

  private static int nesting(Statement statement) {
    if (statement instanceof Statement.Assign assign
        && assign.value() instanceof Value.Apply apply) {
      return apply.builtin() == Builtin.END_STRING ? 1 : 0;
    }
    return statement.equals(Statement.Control.BEGIN_STRING) ? -1 : 0;
  }

  private BitSet printsOf(Statement.Call call) {
    Routine routine = model.routineAt(code.block(call.target()));
    BitSet prints = where(Statement.Print.class::isInstance);
    if (routine != null) {
      prints.and(routine.addresses());
    }
    return prints;
  }

  private BitSet writers(VariableSymbol variable, int reader) {
    if (variable.storage() == VariableSymbol.Storage.GLOBAL || lent.get(variable.index())) {
      return writersOfAny(index -> index == variable.index(), lent.get(variable.index()));
    }
    BitSet writers = new BitSet();
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(before(reader, variable));
    while (!pending.isEmpty()) {
      budget.tick();
      int at = pending.remove();
      if (code.at(at) instanceof Statement.Assign assign && assign.variable().equals(variable)) {
        writers.set(at);
      } else if (!seen.get(at)) {
        seen.set(at);
        pending.addAll(before(at, variable));
      }
    }
    return writers;
  }

  /** A local stays with its call, and a register comes out of the call's returns. */
  private List<Integer> before(int address, VariableSymbol variable) {
    boolean isLocal = variable.storage() == VariableSymbol.Storage.LOCAL;
    List<Integer> all = new ArrayList<>();
    for (int at : code.predecessors(address)) {
      if (!(code.at(at) instanceof Statement.Call call)
          || isLocal == (code.block(call.resume()) == address)) {
        all.add(at);
      } else if (!isLocal) {
        where(Statement.Return.class::isInstance).stream()
            .filter(exit -> code.resumes(exit).contains(address))
            .forEach(all::add);
      }
    }
    return all;
  }

  private BitSet writersOfAny(IntPredicate variables, boolean byReference) {
    return where(
        statement ->
            (byReference && statement instanceof Statement.Store)
                || (statement instanceof Statement.Assign assign
                    && variables.test(assign.variable().index())));
  }

  private BitSet where(Predicate<Statement> test) {
    budget.check();
    BitSet found = new BitSet();
    IntStream.range(0, code.size()).filter(at -> test.test(code.at(at))).forEach(found::set);
    return found;
  }
}
