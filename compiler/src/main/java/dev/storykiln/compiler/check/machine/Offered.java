package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.ir.Choice;
import org.jspecify.annotations.Nullable;

/** A choice that is on offer, or may be. */
public final class Offered {
  public final Choice choice;

  /** Whether it is on offer. It is never surely not. */
  public final Interval shown;

  final Frame frame;

  Offered(Choice choice, Interval shown, Frame frame) {
    this.choice = choice;
    this.shown = shown;
    this.frame = frame;
  }

  /** Whether both are offers of one choice. */
  public boolean isOf(Offered other) {
    return frame.address == other.frame.address;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Offered offered
        && shown.equals(offered.shown)
        && frame.equals(offered.frame);
  }

  @Override
  public int hashCode() {
    return frame.hashCode() * 2 + (int) shown.low();
  }
}
