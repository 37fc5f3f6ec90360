package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a call, a thread or a choice goes on, with its locals and the calls below it. */
final class Frame {
  /** The address of a frame that stands for all those below a long recursion. */
  static final int FORGOTTEN = -1;

  /** The address of a frame that stands for the callers of a routine that is being summarized. */
  static final int OUTSIDE = -2;

  final int address;
  final @Nullable Locals locals;
  final @Nullable Frame caller;

  /** The number of frames, this one included. */
  final int depth;

  final boolean refersToLocals;

  /** Why frames were forgotten. */
  final Blame blame;

  /** What it and its callers may read, once that has been asked. */
  @Nullable BitSet live;

  private final int hash;

  Frame(int address, @Nullable Locals locals, @Nullable Frame caller) {
    this(address, locals, caller, Blame.NONE);
  }

  private Frame(int address, @Nullable Locals locals, @Nullable Frame caller, Blame blame) {
    this.address = address;
    this.locals = locals;
    this.caller = caller;
    this.blame = blame;
    depth = depth(caller) + 1;
    refersToLocals = Locals.referToLocals(locals) || (caller != null && caller.refersToLocals);
    hash = (address * 31 + Objects.hashCode(locals)) * 8191 + Objects.hashCode(caller);
  }

  static Frame forgotten(Blame blame) {
    return new Frame(FORGOTTEN, null, null, blame);
  }

  static int depth(@Nullable Frame frame) {
    return frame == null ? 0 : frame.depth;
  }

  /** The frame with so many below it. */
  Frame above(int count) {
    Frame frame = this;
    while (frame.depth > count + 1) {
      frame = Objects.requireNonNull(frame.caller);
    }
    return frame;
  }

  /** The same frames, with one of them and all below it replaced. */
  Frame replacing(Frame old, Frame fresh) {
    return depth == old.depth
        ? fresh
        : new Frame(address, locals, Objects.requireNonNull(caller).replacing(old, fresh));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Frame frame
            && hash == frame.hash
            && address == frame.address
            && Objects.equals(locals, frame.locals)
            && Objects.equals(caller, frame.caller));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
