package dev.storykiln.compiler.check.domain;

import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.runtime.spi.Word;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows how many items a list has where its items are unknown, so that a loop over it ends. */
public final class ListSizes {
  private final Operations operations;
  private final int allItems;

  ListSizes(Operations operations, int allItems) {
    this.operations = operations;
    this.allItems = allItems;
  }

  public static boolean isList(AbstractValue value) {
    return value.kinds() == 1 << Word.LIST;
  }

  /** The size of a value that is a list, or that may be one. */
  public Interval of(AbstractValue list) {
    if (list instanceof AbstractValue.SizedList sized) {
      return Interval.between(sized.fewest(), sized.most(), sized.blame());
    }
    return list.isExact() && isList(list)
        ? Objects.requireNonNull(operations.apply(Builtin.LIST_COUNT, List.of(list)).value())
            .number()
        : Interval.between(0, allItems, list.blame());
  }

  /** One spelling for a list of which nothing is known, so that such states are equal. */
  public AbstractValue between(long fewest, long most, Blame blame) {
    return fewest <= 0 && most >= allItems
        ? AbstractValue.anyOf(1 << Word.LIST, blame)
        : new AbstractValue.SizedList(
            (int) Math.max(0, fewest), (int) Math.max(0, most), null, blame);
  }

  /** One item of a list, or none if it is empty. */
  public AbstractValue itemOf(AbstractValue list, Blame blame) {
    Interval size = of(list);
    return between(Math.min(1, size.low()), Math.min(1, size.high()), blame);
  }

  /** A list without so many of its own items. */
  public AbstractValue without(AbstractValue list, Interval removed, Blame blame) {
    Interval size = of(list);
    return between(size.low() - removed.high(), size.high() - removed.low(), blame);
  }

  /** Gives null unless it knows more of the result than its type. Both operands are lists. */
  @Nullable AbstractValue apply(Builtin builtin, AbstractValue first, AbstractValue last) {
    Blame blame = first.blame().and(last.blame());
    if (builtin == Builtin.LIST_MIN || builtin == Builtin.LIST_MAX) {
      return itemOf(first, blame);
    } else if (builtin == Builtin.SUBTRACT) {
      return without(first, Interval.between(0, of(last).high(), blame), blame);
    } else if (builtin == Builtin.INTERSECT) {
      boolean overlap = overlaps(first, last) || overlaps(last, first);
      return between(overlap ? 1 : 0, Math.min(of(first).high(), of(last).high()), blame);
    } else if (builtin == Builtin.NOT) {
      return of(first).compare(Condition.Relation.EQUAL, Interval.NO);
    }
    return null;
  }

  private static boolean overlaps(AbstractValue list, AbstractValue other) {
    return list instanceof AbstractValue.SizedList sized && other.equals(sized.overlap());
  }
}
