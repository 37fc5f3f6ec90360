package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.machine.Causes;
import dev.storykiln.compiler.check.machine.Precision;
import java.util.Arrays;
import java.util.BitSet;

/** Collects what the next search is to track more closely. */
final class Refinement {
  private final Precision precision;
  private final BitSet causes = new BitSet();

  /** A cause that was blamed, and cannot be tracked more closely; or -1. */
  int incurable = -1;

  private boolean closed;

  Refinement(Precision precision) {
    this.precision = precision;
  }

  /** Takes no more blame, if it has any: later doubts may stem from the same causes. */
  void close() {
    closed = !causes.isEmpty();
  }

  void blame(Blame blame) {
    if (closed) {
      return;
    }
    int[] remedies = precision.remedies(blame).toArray();
    Arrays.stream(remedies).forEach(causes::set);
    incurable = remedies.length == 0 ? blame.causes().max().orElse(incurable) : incurable;
  }

  boolean isEmpty() {
    return causes.isEmpty();
  }

  /** To fall back on: only the bookkeeping among the causes, if they are of both kinds. */
  Precision modest(Causes all, Precision otherwise) {
    BitSet some = new BitSet();
    causes.stream().filter(all::isBookkeeping).forEach(some::set);
    return some.isEmpty() || some.equals(causes) ? otherwise : precision.raised(some);
  }

  Precision next() {
    return precision.raised(causes);
  }
}
