package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the subtractions that take from a list an item that was picked from that very list, as in
 * {@code list -= LIST_MIN(list)}. Each loop over a list ends by one.
 */
final class Removals {
  private static final int FURTHEST_PICK = 200;

  /** Where the item came from. */
  enum Pick {
    /** The whole list, so there is one unless that is empty. */
    OF_WHOLE,
    /** What the list has in common with another. */
    OF_PART
  }

  private final FlatCode code;
  private final IdentityHashMap<Value.Apply, Pick> picks = new IdentityHashMap<>();
  private final BitSet lent = new BitSet();

  Removals(FlatCode code) {
    this.code = code;
    Trees.expressions(code.story, Value.Address.class)
        .forEach(address -> lent.set(address.variable().index()));
    Set<Value.Apply> met = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int address = 0; address < code.size(); address++) {
      for (Expression input : Inputs.of(code.at(address))) {
        for (Expression part : Trees.parts(input)) {
          if (part instanceof Value.Apply apply && apply.builtin() == Builtin.SUBTRACT) {
            // One expression may stand in several statements.
            Pick pick = met.add(apply) ? find(apply, address) : null;
            picks.compute(apply, (key, earlier) -> pick);
          }
        }
      }
    }
  }

  @Nullable Pick of(Value.Apply subtraction) {
    return picks.get(subtraction);
  }

  private @Nullable Pick find(Value.Apply subtraction, int address) {
    Value list = subtraction.operands().get(0);
    return holder(list) == null ? null : pickIn(subtraction.operands().get(1), list, address);
  }

  /** The variable that holds a list, or a reference to it. */
  private static @Nullable VariableSymbol holder(Value list) {
    Value held =
        list instanceof Value.Apply load && load.builtin() == Builtin.LOAD
            ? load.operands().get(0)
            : list;
    return held instanceof Value.Read read ? read.variable() : null;
  }

  private @Nullable Pick pickIn(Value item, Value list, int address) {
    if (item instanceof Value.Read read) {
      return pickBefore(read.variable(), list, address);
    }
    if (!(item instanceof Value.Apply apply) || apply.operands().isEmpty()) {
      return null;
    }
    Value source = apply.operands().get(apply.operands().size() - 1);
    if (apply.builtin() == Builtin.KEEP_ORIGINS) {
      return pickIn(source, list, address);
    } else if (apply.builtin() != Builtin.LIST_MIN
        && apply.builtin() != Builtin.LIST_MAX
        && apply.builtin() != Builtin.LIST_RANDOM) {
      return null;
    } else if (source.equals(list)) {
      return Pick.OF_WHOLE;
    }
    return source instanceof Value.Apply common
            && common.builtin() == Builtin.INTERSECT
            && common.operands().contains(list)
        ? Pick.OF_PART
        : null;
  }

  /** Goes back along every way to an address, which must all meet one assignment to the item. */
  private @Nullable Pick pickBefore(VariableSymbol item, Value list, int address) {
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(address));
    int assignment = -1;
    while (!pending.isEmpty()) {
      int at = pending.remove();
      if (code.isEnteredFromOutside(at) || seen.size() > FURTHEST_PICK) {
        return null;
      }
      for (int before : code.predecessors(at)) {
        Statement statement = code.at(before);
        if (mayChange(statement, list)) {
          return null;
        } else if (statement instanceof Statement.Assign assign
            && assign.variable().equals(item)
            && (assignment < 0 || assignment == before)) {
          assignment = before;
        } else if (mayChange(statement, new Value.Read(item))) {
          return null;
        } else if (seen.add(before)) {
          pending.add(before);
        }
      }
    }
    if (assignment < 0) {
      return null;
    }
    // A copy is followed only to a higher address, so that following cannot loop.
    Value picked = ((Statement.Assign) code.at(assignment)).value();
    boolean mayLoop = assignment <= address && isCopy(picked);
    return mayLoop ? null : pickIn(picked, list, assignment);
  }

  private static boolean isCopy(Value value) {
    if (value instanceof Value.Apply apply && apply.builtin() == Builtin.KEEP_ORIGINS) {
      return isCopy(apply.operands().get(1));
    }
    return value instanceof Value.Read;
  }

  private boolean mayChange(Statement statement, Value place) {
    VariableSymbol holder = Objects.requireNonNull(holder(place));
    boolean indirect = !(place instanceof Value.Read);
    if (statement instanceof Statement.Assign assign) {
      return assign.variable().equals(holder) || (indirect && lent.get(assign.variable().index()));
    }
    boolean isPrivate =
        !indirect && holder.storage() == VariableSymbol.Storage.LOCAL && !lent.get(holder.index());
    return !(statement instanceof Statement.If
        || statement instanceof Statement.Goto
        || statement instanceof Statement.Print
        || statement instanceof Statement.Newline
        || statement instanceof Statement.Control
        || statement instanceof Statement.SetFlag
        || (isPrivate && statement instanceof Statement.Site));
  }
}
