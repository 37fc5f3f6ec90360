package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state of play, as far as a {@link Precision} tracks it. One that is kept must not be run. */
public final class Configuration {
  /**
   * A string that is being built.
   *
   * @param doubt null while all of its pieces are known
   */
  record Building(List<Object> pieces, @Nullable Blame doubt, @Nullable Building outer) {}

  int address;
  final BitSet flags;

  /** Null for one that is dead. */
  final @Nullable AbstractValue[] globals;

  /** In a routine that is being summarized: what is known of flags and globals, by cause. */
  Map<Integer, AbstractValue> borrowed = Map.of();

  @Nullable Locals locals;
  @Nullable Locals registers;
  @Nullable Frame caller;
  List<Frame> forks = List.of();
  List<Offered> offers = List.of();
  @Nullable Frame fallback;
  int fallbackCount;
  @Nullable Building string;

  /** Whether at least one of the offers is known to be shown, if not which. */
  boolean offersSome;

  /**
   * How the doubts and dice of the statement at the address come out, as far as that is settled.
   */
  List<Interval> decisions = List.of();

  Configuration(BitSet flags, @Nullable AbstractValue[] globals) {
    this.flags = flags;
    this.globals = globals;
  }

  public Configuration copy() {
    return with((BitSet) flags.clone(), globals.clone());
  }

  /** The same place in the story, with other data. */
  Configuration with(BitSet newFlags, @Nullable AbstractValue[] newGlobals) {
    Configuration copy = new Configuration(newFlags, newGlobals);
    copy.address = address;
    copy.borrowed = borrowed;
    copy.locals = locals;
    copy.registers = registers;
    copy.caller = caller;
    copy.forks = forks;
    copy.offers = offers;
    copy.fallback = fallback;
    copy.fallbackCount = fallbackCount;
    copy.string = string;
    copy.offersSome = offersSome;
    copy.decisions = decisions;
    return copy;
  }

  public int address() {
    return address;
  }

  public List<Offered> offers() {
    return offers;
  }

  public boolean isUndecided() {
    return decisions.isEmpty();
  }

  public void decide(Interval outcome) {
    decisions = plus(decisions, outcome);
  }

  static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return longer;
  }

  void resume(Frame frame) {
    address = frame.address;
    locals = frame.locals;
    caller = frame.caller;
  }

  /** Drops the threads and all that was offered. */
  void clearScreen() {
    forks = List.of();
    offers = List.of();
    fallback = null;
    fallbackCount = 0;
    offersSome = false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Configuration state
        && address == state.address
        && flags.equals(state.flags)
        && Arrays.equals(globals, state.globals)
        && borrowed.equals(state.borrowed)
        && Objects.equals(locals, state.locals)
        && Objects.equals(registers, state.registers)
        && Objects.equals(caller, state.caller)
        && forks.equals(state.forks)
        && offers.equals(state.offers)
        && Objects.equals(fallback, state.fallback)
        && fallbackCount == state.fallbackCount
        && Objects.equals(string, state.string)
        && offersSome == state.offersSome
        && decisions.equals(state.decisions);
  }

  @Override
  public int hashCode() {
    // Small counters would collide under a small multiplier.
    int hash = Objects.hash(address, borrowed, locals, registers, caller, forks, offers, decisions);
    for (AbstractValue value : globals) {
      hash = Integer.rotateLeft(hash * 0x9e3779b1, 13) + Objects.hashCode(value);
    }
    for (long word : flags.toLongArray()) {
      hash = hash * 31 + (int) ((word * 0x9e3779b97f4a7c15L) >>> Integer.SIZE);
    }
    return hash;
  }
}
