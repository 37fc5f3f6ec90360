package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function or tunnel that returns within its step, unless it fails or loops: it offers nothing,
 * starts no thread, and diverts through no variable.
 *
 * @param addresses its statements, and those of all that it calls
 * @param writes the causes of the flags and variables that it may write by name
 * @param stores whether it may write through a reference
 */
record Routine(BitSet addresses, BitSet writes, boolean stores) {
  /** Gives null if the code at the address is no such routine. */
  static @Nullable Routine at(int start, FlatCode code) {
    BitSet addresses = new BitSet();
    BitSet writes = new BitSet();
    BitSet lent = new BitSet();
    boolean stores = false;
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      int address = pending.remove();
      if (addresses.get(address)) {
        continue;
      }
      addresses.set(address);
      Statement statement = code.at(address);
      if (!staysInStep(statement) || !noteInputs(statement, code, lent)) {
        return null;
      }
      stores |= statement instanceof Statement.Store;
      noteWrites(statement, code, writes);
      Arrays.stream(code.successors(address)).forEach(pending::add);
    }
    if (stores) {
      writes.or(lent);
    }
    return new Routine(addresses, writes, stores);
  }

  private static boolean staysInStep(Statement statement) {
    return !(FlatCode.isScreen(statement)
        || statement instanceof Statement.Offer
        || statement instanceof Statement.Fork
        || statement instanceof Statement.Dispatch
        || statement instanceof Statement.Reset);
  }

  /** Tells whether it reads nothing but flags and variables. */
  private static boolean noteInputs(Statement statement, FlatCode code, BitSet lent) {
    for (Expression input : Inputs.of(statement)) {
      for (Expression part : Trees.parts(input)) {
        if (part instanceof Value.Address address) {
          lent.set(code.causes.of(address.variable()));
        } else if (part instanceof Value.Apply apply && apply.builtin() == Builtin.CHOICE_COUNT) {
          return false;
        }
      }
    }
    return true;
  }

  private static void noteWrites(Statement statement, FlatCode code, BitSet writes) {
    if (statement instanceof Statement.SetFlag set) {
      writes.set(code.causes.of(set.flag()));
    } else if (statement instanceof Statement.Assign assign) {
      writes.set(code.causes.of(assign.variable()));
    } else if (statement instanceof Statement.Draw draw) {
      draw.drawn().forEach(flag -> writes.set(code.causes.of(flag)));
      writes.set(code.causes.of(draw.result()));
    }
  }
}
