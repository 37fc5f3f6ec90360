package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;

/**
 * A piece of straight code whose bytecode has a known greatest size, and which starts and ends with
 * an empty stack. A story's code can therefore be cut into methods between any two.
 */
sealed interface Op {
  /** The most bytes that it can add to a method, its share of the switch and stubs included. */
  default int size() {
    return 24;
  }

  /** Whether control never runs on into the next one. */
  default boolean leaves() {
    return false;
  }

  /** One that may go to a mark. */
  sealed interface Transfer extends Op {
    int target();
  }

  /** A place that code can go to. */
  record Mark(int label) implements Op {
    @Override
    public int size() {
      return 8;
    }
  }

  /** The best kind of place to cut: nothing runs across it, and little jumps across it. */
  record Seam() implements Op {
    @Override
    public int size() {
      return 0;
    }

    @Override
    public boolean leaves() {
      return true;
    }
  }

  /** Says where the following code was written. */
  record Line(Span span) implements Op {
    @Override
    public int size() {
      return 0;
    }
  }

  /** Goes to a mark. */
  record Jump(int target) implements Transfer {
    @Override
    public boolean leaves() {
      return true;
    }
  }

  /** Goes to a mark if a light condition is, or is not, true. */
  record Branch(Condition condition, boolean when, int target) implements Transfer {
    @Override
    public int size() {
      return Weights.bytes(Weights.of(condition));
    }
  }

  /** Goes to a mark if the menu has no room left. */
  record BranchIfFull(int limit, int target) implements Transfer {}

  /** Stores a light value in a variable. */
  record Assign(Statement.Assign statement) implements Op {
    @Override
    public int size() {
      return Weights.bytes(Weights.of(statement.value()) + 1);
    }
  }

  /** Sets a bit of the offers if a light condition that cannot fail holds. */
  record Offer(int bit, Condition guard) implements Op {
    @Override
    public int size() {
      return Weights.bytes(Weights.of(guard));
    }
  }

  /** Makes room in the offers, which count from an entry. */
  record ListOffers(int first) implements Op {}

  /** Adds a line to the screen if a light condition that cannot fail holds. */
  record SayIf(int entry, Condition condition) implements Op {
    @Override
    public int size() {
      return Weights.bytes(Weights.of(condition));
    }
  }

  /** Sets or clears a flag's bit. */
  record SetFlag(int bit, boolean value) implements Op {}

  /** Stores a constant in a word. */
  record Write(int word, int value) implements Op {}

  /** Adds a line or cue to the screen. */
  record Say(int entry) implements Op {}

  /** Records a word for the last line. */
  record Capture(int word) implements Op {}

  /** Resets the state. */
  record Reset() implements Op {}

  /** Counts one of the author's jumps. */
  record CountJump(Span span) implements Op {}

  /** Remembers a call site. */
  record EnterCall(int entry, Span span) implements Op {}

  /** Goes back to the last call site. */
  record Return(Span span) implements Op {
    @Override
    public boolean leaves() {
      return true;
    }
  }

  /** Ends the step. */
  record Await(int menu, int firstOffer, int limit) implements Op {
    @Override
    public boolean leaves() {
      return true;
    }
  }
}
