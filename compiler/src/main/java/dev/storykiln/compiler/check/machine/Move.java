package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.play.Notation;
import dev.storykiln.runtime.spi.Word;
import org.jspecify.annotations.Nullable;

/** What the player or the game can do on a screen. */
public sealed interface Move {
  /** Whether it can be made. */
  default Interval possible() {
    return Interval.YES;
  }

  /** Takes one of a state's offers. */
  record Choose(int index, Offered offer) implements Move {
    @Override
    public Interval possible() {
      return offer.shown;
    }
  }

  /** The game writes to the state. */
  sealed interface Write extends Move {}

  /** It writes a flag. */
  record WriteFlag(FlagSymbol flag, boolean value) implements Write {}

  /** It writes a value that is known. */
  record WriteVariable(VariableSymbol variable, AbstractValue value) implements Write {}

  /**
   * It writes what is left open.
   *
   * @param variable one that is tracked and gets a value that is not, or null
   */
  record WriteAnything(@Nullable VariableSymbol variable, Blame blame) implements Write {
    @Override
    public Interval possible() {
      return Interval.maybe(blame);
    }
  }

  /** The game sends play to a place. */
  record Enter(EntryPoint place) implements Move {}

  default boolean restarts() {
    return this instanceof Choose choose && choose.offer().choice.restarts();
  }

  /** An integer, a boolean or a string, as {@link Moves} reads it. */
  static String spell(AbstractValue value) {
    if (value instanceof AbstractValue.Known known) {
      return Notation.write(
          known.kind() == Word.BOOLEAN ? known.equals(AbstractValue.Known.TRUE) : known.content());
    }
    return Long.toString(value.number().low());
  }
}
