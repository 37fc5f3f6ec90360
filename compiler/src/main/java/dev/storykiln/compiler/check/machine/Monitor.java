package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.source.Span;
import java.util.BitSet;

/** Hears what a machine does, and rolls the dice of one that plays. */
public interface Monitor {
  /** The code at a span may fail. The run goes on as if it had not. */
  default void mayFail(Span span, Blame blame) {}

  /** One of the author's jumps, which the runtime counts. */
  void jumped(Span span);

  /** A call has been taken in one step, and may have run some addresses on the way. */
  default void steppedOver(BitSet addresses, long jumps, Blame blame) {}

  /** That call could not be followed to every end. The run goes on as if it had returned. */
  default void mayNotReturn(Span call, Blame blame) {}

  /** Any number within two bounds. */
  default long pick(long low, long high) {
    return low;
  }

  default void rolled(long result) {}

  /** Gives the answer as a move spells it. */
  default void answered(ExternalFunction function, String answer) {}
}
